import { unspent, type Account } from "./account.js";
import { METERS } from "./caps.js";
import { worstCase, type CallSize } from "./reservation.js";

/** One call of many that share a budget may take this part of it, so that it does not keep the others waiting. */
const SHARED_PARTS = 8;

/** The most output that each of `calls` such calls could reserve at once. Infinity if no cap limits output. */
export function outputRoom(account: Account, size: CallSize, calls: number): number {
  const [fixed, oneToken] = [worstCase(size, 0), worstCase(size, 1)];
  let room = Infinity;
  for (const link of account.chain) {
    for (const meter of METERS) {
      const perToken = oneToken[meter] - fixed[meter];
      if (link.caps[meter] === undefined || perToken <= 0) continue;
      const left = unspent(link, meter);
      const share = link.level === "shared" ? (left - link.reserved[meter]) / SHARED_PARTS / calls : left / calls;
      room = Math.min(room, Math.floor((share - fixed[meter]) / perToken));
    }
  }
  return room;
}
