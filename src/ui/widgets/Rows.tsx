import { Box, Transform } from 'ink';
import { memo } from 'react';
import { sameItems } from './memo.ts';

interface Props {
  readonly rows: readonly string[];
  readonly width: number;
  /** Left out, as many as there are. */
  readonly height?: number;
  readonly indent?: number;
  /** Floats over whatever else is there. */
  readonly at?: readonly [left: number, top: number];
}

function Block({ rows, width, height = rows.length, indent = 0, at }: Props) {
  if (height < 1) return null;
  const place = at
    ? ({ position: 'absolute', marginLeft: at[0], marginTop: at[1] } as const)
    : { marginLeft: indent };
  return (
    <Box width={width} height={height} flexShrink={0} overflow="hidden" {...place}>
      <Transform transform={(_, index) => rows[index] ?? ''}>{`${'.\n'.repeat(height - 1)}.`}</Transform>
    </Box>
  );
}

const same = (one: Props, other: Props) =>
  one.width === other.width &&
  one.height === other.height &&
  one.indent === other.indent &&
  sameItems(one.at ?? [], other.at ?? []) &&
  sameItems(one.rows, other.rows);

/** Rows that are already styled and wrapped. They pass through a Transform, so Ink never measures or caches them. */
export const Rows = memo(Block, same);
