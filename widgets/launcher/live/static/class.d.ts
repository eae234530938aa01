// What the server gives the class's script, and what it says on the class line.

/** A sentence, by language. */
type Said = Record<string, string>;

declare const GIVEN: { words: Record<string, Said>; styles: string; frog: string };

interface ClassState {
  standing: "teacher" | "out" | "in" | "removed";
  name?: string;
  closed?: boolean;
  paused?: boolean;
  /** Changes with anything at this pupil's shared table. */
  table?: string;
  held?: { lesson: string; first: number; last: number; paths: Said } | null;
  sending?: { id: number; page: string; step: number; query: string; paths: Said } | null;
  poll?: { key: string; options: string[]; choice: number | null } | null;
  turnout?: { key: string; voted: number; of: number } | null;
  trouble?: Said | null;
}

/** For each lesson, its fresh start's mark and each event's id and time. */
type ClassHas = [string, string, [string, number][]][];

interface ClassReply {
  have?: ClassHas;
  askAgain?: boolean;
  kernelGone?: boolean;
  learner?: string;
  name?: string;
  ticket?: string;
  stored?: boolean;
  unstored?: boolean;
  refused?: Said;
}
