import fs from "node:fs";
import path from "node:path";

/** Beside the project, since the system's temporary folder may be in memory, where a durable write is free. */
export const WORK = path.join(import.meta.dirname, ".work");

/** What one part has started, to be ended last first however the part ends. */
export class Cleanup {
  readonly #endings: (() => unknown)[] = [];

  add(ending: () => unknown): void {
    this.#endings.push(ending);
  }

  /** An empty folder that lasts as long as the part. */
  folder(): string {
    fs.mkdirSync(WORK, { recursive: true });
    const folder = fs.mkdtempSync(path.join(WORK, "run-"));
    this.add(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
    return folder;
  }

  async run(): Promise<void> {
    for (let ending = this.#endings.pop(); ending; ending = this.#endings.pop()) {
      try {
        await ending();
      } catch (error) {
        console.error(error);
      }
    }
  }
}
