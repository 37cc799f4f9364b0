export { mock, type MockOptions } from "./mock/simulator.js";
