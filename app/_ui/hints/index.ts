export { HintPanel } from "./hint-panel";
export { workedMs } from "./pace";
export { useHintSpeech } from "./speech";
export { TenFrames } from "./ten-frames";
export { WorkedPanel } from "./worked-panel";
