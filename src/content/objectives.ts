export const OBJECTIVES = ['rout', 'hold', 'destroy', 'recover'] as const;
export type ObjectiveId = (typeof OBJECTIVES)[number];
