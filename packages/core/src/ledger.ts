// A budget whose count is kept elsewhere, for our packages that keep one. It is internal, and may change.
export type { Charge, Lease, Ledger } from "./budget/ledger.js";
export { ledgerBudget } from "./budget/shared.js";
