// The editor runs this once the extension has been removed. An engine that another editor still needs
// is started again by that.

import { spawnSync } from 'node:child_process';
import path from 'node:path';

const name = process.platform === 'win32' ? 'bellboard.exe' : 'bellboard';
spawnSync(path.join(__dirname, '..', 'bin', name), ['engine', 'stop'], { windowsHide: true });
