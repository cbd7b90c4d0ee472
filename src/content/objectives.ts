export const OBJECTIVES = [
  'rout',
  'hold',
  'breach',
  'escort',
  'extract',
  'rescue',
  'destroy',
  'recover',
  'survive',
  'cross',
  'duel',
] as const;
export type ObjectiveId = (typeof OBJECTIVES)[number];
