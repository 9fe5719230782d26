export { diagnose, type Slip, SLIPS } from "./slips";
