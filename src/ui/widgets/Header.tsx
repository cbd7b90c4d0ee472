import { accent, bold, quiet } from '../theme.ts';
import { memo } from './memo.ts';
import { Rows } from './Rows.tsx';
import { spread } from './text.ts';

interface Props {
  readonly title: string;
  readonly parts?: readonly (string | false | undefined)[];
  readonly right?: string;
  readonly width: number;
  readonly ruled?: boolean;
}

const headerRows = memo<string[]>();

export function Header({ title, parts = [], right = '', width, ruled = true }: Props) {
  const rows = headerRows([title, right, width, ruled, ...parts], () => {
    const left = [bold(accent(title.toUpperCase())), ...parts.filter(Boolean)].join(quiet(' · '));
    return [` ${spread(left, right, width - 2)}`, ...(ruled ? [quiet('─'.repeat(width))] : [])];
  });
  return <Rows rows={rows} width={width} />;
}
