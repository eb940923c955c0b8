// The bundle takes `vscode` from here. esbuild would otherwise copy the editor's whole API once for
// each file that imports it, which is most of the time that the extension takes to load.

export * from 'vscode-api';
