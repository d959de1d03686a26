/** The arrays that a search works in. Searches nest, so each geometry keeps a stack of them. */

import type { Geometry } from "../../board/geometry.ts";
import type { Board } from "../board.ts";
import { perGeometry } from "../layout.ts";
import { Ancestry } from "./ancestry.ts";
import { ChainTree } from "./chain-tree.ts";
import { Graph } from "./graph.ts";
import { Hops } from "./hops.ts";
import { SharedFindings } from "./shared-findings.ts";
import { Trials } from "./trials.ts";

export class Workspace {
  readonly graph: Graph;
  readonly hops: Hops;
  readonly tree: ChainTree;
  readonly trials: Trials;
  readonly ancestry: Ancestry;
  readonly shared: SharedFindings;

  constructor(geometry: Geometry) {
    this.graph = new Graph(geometry);
    this.hops = new Hops(this.graph);
    this.tree = new ChainTree(this.graph, this.hops);
    this.trials = new Trials(this.graph);
    this.ancestry = new Ancestry(this.trials);
    this.shared = new SharedFindings(this.trials);
  }
}

const idleWorkspaces = /* @__PURE__ */ perGeometry((): Workspace[] => []);

/** Lends `work` a workspace whose graph holds the board. */
export function withWorkspace<Result>(board: Board, work: (workspace: Workspace) => Result): Result {
  const idle = idleWorkspaces(board.geometry);
  const workspace = idle.pop() ?? new Workspace(board.geometry);
  workspace.graph.load(board);
  const result = work(workspace);
  idle.push(workspace);
  return result;
}
