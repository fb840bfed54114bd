// The shape of the recordings that each topic's `present.rs` writes.

interface Replay {
  scene: HanoiScene | LogScene;
  frames: (HanoiFrame & LogFrame)[];
}

interface HanoiScene {
  kind: "hanoi";
  disks: number;
  /** What the stack is called, if there is one. */
  stack: string | null;
  /** What each argument of a call on it is. */
  arguments?: string;
}

interface HanoiFrame {
  caption: string;
  /** Each peg's disks, from the bottom up. */
  pegs: number[][];
  moved: number | null;
  /** The pegs of a wrong move, from 0. */
  tried?: [from: number, to: number] | null;
  /** The open calls, outermost first. */
  calls: string[];
}

type Cell = [row: number, column: number];
type Pose = [row: number, column: number, upright: 0 | 1];

interface LogScene {
  kind: "log";
  name: string;
  answer: string;
  /** What a member's solution printed. */
  own?: string;
  legend: [className: string, meaning: string][];
  size: number;
  trees: Cell[];
  goal: Pose;
  way: Pose[];
  /** For each orientation, each centre's distance in reading order, and
   * the `spread` at which it is reached. */
  layers: {
    name: string;
    distances: (number | null)[];
    rounds: (number | null)[];
  }[];
}

interface LogFrame {
  caption: string;
  log: Pose;
  /** While the search spreads: how far it has. */
  spread?: number;
  /** After that: how many moves of the way have been made. */
  walked?: number;
  turned?: boolean;
  blockers?: Cell[];
}
