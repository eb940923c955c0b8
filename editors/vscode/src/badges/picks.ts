// Pick Badge Colour and Pick Badge Icon. The tag shows whatever the pick points at.

import * as vscode from 'vscode';
import type { Engine } from '../engine/engine';
import type { BadgeChoices, BadgeColor } from '../generated/protocol';
import { change } from '../projects/commands';
import { t, withoutIcons } from '../text';
import { dotted } from '../words';
import type { Trial } from './messages';
import type { Tag } from './tag';
import { digitsOf, iconName, users } from './words';

interface Item extends vscode.QuickPickItem {
  /** Null for Auto. */
  value?: string | null;
  isCurrent?: boolean;
}

interface Question {
  placeholder: string;
  items: Item[];
  /** The item for a text that is a value by itself. */
  typed?: (text: string) => Item | undefined;
  point: (value: string | null | undefined) => void;
}

export async function choicesOf(engine: Engine, path: string): Promise<BadgeChoices> {
  return await engine.call('projects/choices', { path });
}

export async function pickColor(engine: Engine, tag: Tag, path: string): Promise<void> {
  const {
    name,
    badge,
    automatic,
    colors,
    is_color_picked: isPicked,
  } = await choicesOf(engine, path);
  const auto = t('badge-auto-is', { value: automatic.color.name });
  const isCustom = isPicked && colors.every(({ color }) => color.id !== badge.color.id);
  const all = isCustom ? [...colors, { color: badge.color, used_by: [] }] : colors;
  const offered = all.map(({ color, used_by: usedBy }) => ({
    value: color.id,
    label: withoutIcons(color.name),
    description: withoutIcons(users(usedBy) ?? ''),
    iconPath: swatch(color),
    isCurrent: isPicked && color.id === badge.color.id,
  }));
  const color = await ask({
    placeholder: t('badge-pick-color', { name }),
    items: [
      {
        value: null,
        label: withoutIcons(auto),
        iconPath: swatch(automatic.color),
        isCurrent: !isPicked,
      },
      ...offered,
    ],
    typed: (text) => {
      const value = digitsOf(text);
      return value
        ? { value, label: value, iconPath: swatch({ dark: value, light: value }), alwaysShow: true }
        : undefined;
    },
    point: trying(tag, path, 'color', automatic.color.id),
  });
  if (color !== undefined) await change(engine, { kind: 'pickColor', path, color });
}

export async function pickIcon(engine: Engine, tag: Tag, path: string): Promise<void> {
  const choices = await choicesOf(engine, path);
  const { name, badge, automatic, sections, is_icon_picked: isPicked } = choices;
  const auto = t('badge-auto-is', { value: iconName(choices, automatic.icon) });
  const offered = sections.flatMap(({ title, icons }): Item[] => [
    { label: title, kind: vscode.QuickPickItemKind.Separator },
    ...icons.map(({ icon, name, words, used_by: usedBy }) => ({
      value: icon,
      label: name,
      description: withoutIcons(dotted(words, users(usedBy))),
      iconPath: new vscode.ThemeIcon(icon),
      isCurrent: isPicked && icon === badge.icon,
    })),
  ]);
  const icon = await ask({
    placeholder: t('badge-pick-icon', { name }),
    items: [
      {
        value: null,
        label: auto,
        iconPath: new vscode.ThemeIcon(automatic.icon),
        isCurrent: !isPicked,
      },
      ...offered,
    ],
    point: trying(tag, path, 'icon', automatic.icon),
  });
  if (icon !== undefined) await change(engine, { kind: 'pickIcon', path, icon });
}

function trying(tag: Tag, path: string, part: keyof Trial, automatic: string): Question['point'] {
  return (value) => {
    tag.try(path, { [part]: value === null ? automatic : value });
  };
}

function ask({ placeholder, items, typed, point }: Question): Promise<Item['value']> {
  const pick = vscode.window.createQuickPick<Item>();
  const all = items.map((it) =>
    it.isCurrent ? { ...it, description: dotted(t('badge-current'), it.description) } : it,
  );
  let isTyped = false;
  pick.placeholder = placeholder;
  pick.matchOnDescription = true;
  pick.items = all;
  pick.activeItems = all.filter((it) => it.isCurrent);
  pick.onDidChangeActive(([active]) => {
    point(active?.value);
  });
  pick.onDidChangeValue((text) => {
    const own = typed?.(text);
    if (own ?? isTyped) pick.items = own ? [own] : all;
    isTyped = own !== undefined;
  });
  pick.show();
  return new Promise((resolve) => {
    pick.onDidAccept(() => {
      resolve(pick.selectedItems[0]?.value);
      pick.hide();
    });
    pick.onDidHide(() => {
      resolve(undefined);
      point(undefined);
      pick.dispose();
    });
  });
}

/** A quick pick draws its icons in one colour, but shows pictures as they are. */
function swatch({ dark, light }: Pick<BadgeColor, 'dark' | 'light'>): vscode.IconPath {
  const picture = (fill: string): vscode.Uri => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><circle cx="8" cy="8" r="6" fill="${fill}"/></svg>`;
    return vscode.Uri.parse(`data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`);
  };
  return { dark: picture(dark), light: picture(light) };
}
