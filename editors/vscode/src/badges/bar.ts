// What this window knows of its status bar's colour.

import * as vscode from 'vscode';
import { BAR, type Customizations, customizations, shownTint } from '../colors/status-items';
import { hasLightTheme } from '../colors/theme';
import type { StatusBarFacts } from '../generated/protocol';

interface Manifest {
  contributes?: { themes?: { id?: string; label?: string; path?: string }[] };
}

export function barFacts(): StatusBarFacts {
  const { HighContrast, HighContrastLight } = vscode.ColorThemeKind;
  const { kind } = vscode.window.activeColorTheme;
  const isLight = hasLightTheme();
  const isHighContrast = kind === HighContrast || kind === HighContrastLight;
  const settings = vscode.workspace.getConfiguration();
  const preferred = isLight ? 'preferredLightColorTheme' : 'preferredDarkColorTheme';
  const chosen = settings.get(
    `workbench.${settings.get('window.autoDetectColorScheme') ? preferred : 'colorTheme'}`,
  );
  const theme = typeof chosen === 'string' ? chosen : '';
  const colors = customizations();
  const ofTheme = Object.keys(colors).findLast((key) => key.includes(`[${theme}]`));
  const customized =
    shownTint()[BAR] ??
    (colors[ofTheme ?? ''] as Customizations | null | undefined)?.[BAR] ??
    colors[BAR];
  return {
    is_light: isLight,
    is_high_contrast: isHighContrast,
    theme,
    // The system can switch to high contrast, and leave the setting as it is.
    theme_file: isHighContrast ? null : fileOf(theme),
    customized: typeof customized === 'string' ? customized : null,
    is_debugging: vscode.debug.activeDebugSession !== undefined,
  };
}

function fileOf(theme: string): string | null {
  for (const { packageJSON, extensionUri } of vscode.extensions.all) {
    const { themes } = (packageJSON as Manifest).contributes ?? {};
    const path = Array.isArray(themes) && themes.find((it) => (it.id ?? it.label) === theme)?.path;
    if (path && extensionUri.scheme === 'file')
      return vscode.Uri.joinPath(extensionUri, path).fsPath;
  }
  return null;
}
