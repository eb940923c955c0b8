// What has been done about the engine's settings, such as the values last passed on to it. It is kept
// in a file on the engine's own machine, because the windows of all hosts share `globalState`.

import fs from 'node:fs';
import path from 'node:path';

type Values = Record<string, unknown>;

export class Memory {
  private readonly file: string;

  constructor(folder: string) {
    this.file = path.join(folder, 'passed-on.v1.json');
  }

  /** Without the file, a value is passed on once more, which does no harm. */
  read(): Values {
    try {
      return { ...(JSON.parse(fs.readFileSync(this.file, 'utf8')) as Values) };
    } catch {
      return {};
    }
  }

  write(key: string, value: unknown): void {
    const text = JSON.stringify({ ...this.read(), [key]: value });
    fs.mkdirSync(path.dirname(this.file), { recursive: true });
    fs.writeFileSync(this.file, text);
  }
}
