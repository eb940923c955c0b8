// The extension host's environment, for the programs that the engine runs on this window's behalf.

export function environmentVariables(): Record<string, string> {
  const variables = Object.entries(process.env).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value] as const],
  );
  return Object.fromEntries(variables);
}
