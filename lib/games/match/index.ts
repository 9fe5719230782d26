export type { Tried } from "./answers";
export { applyEvent, isRefusal, startMatch, type MatchEvent, type Start } from "./events";
export { logged, replay, type LogEntry } from "./log";
export type { Move, Verdict } from "./moves";
export { solvedView, type Help, type QuestionView } from "./question-view";
export { holdUp, rematchEntrants } from "./rematch";
export { robotMove, type Answerer } from "./robot";
export { publicRounds, scoresheetOf, type RoundView, type Scoresheet, type TurnView } from "./scoresheet";
export {
  COMPUTER,
  findPlayer,
  FORMAT,
  TEAMS,
  type Drawn,
  type Entrant,
  type Match,
  type Player,
} from "./state";
export { taskOf } from "./tasks";
export { playerView, type PlayerView, type TaskView } from "./view";
