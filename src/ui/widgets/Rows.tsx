import { Box, Transform } from 'ink';

interface Props {
  readonly rows: readonly string[];
  readonly width: number;
  /** Left out, as many as there are. */
  readonly height?: number;
  readonly indent?: number;
  /** Floats over whatever else is there. */
  readonly at?: readonly [left: number, top: number];
}

/** Rows that are already styled and wrapped. They pass through a Transform, so Ink never measures or caches them. */
export function Rows({ rows, width, height = rows.length, indent = 0, at }: Props) {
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
