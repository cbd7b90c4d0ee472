import { accent, bold, quiet } from '../theme.ts';
import { Rows } from './Rows.tsx';
import { spread } from './text.ts';

interface Props {
  readonly title: string;
  readonly parts?: readonly (string | false | undefined)[];
  readonly right?: string;
  readonly width: number;
  readonly ruled?: boolean;
}

export function Header({ title, parts = [], right = '', width, ruled = true }: Props) {
  const left = [bold(accent(title.toUpperCase())), ...parts.filter(Boolean)].join(quiet(' · '));
  const rule = ruled ? [quiet('─'.repeat(width))] : [];
  return <Rows rows={[` ${spread(left, right, width - 2)}`, ...rule]} width={width} />;
}
