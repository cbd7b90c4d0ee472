import type { Content } from './schema/shelves.ts';

/** The game's own content, checked and compiled by the build. */
export declare const content: Content;
export declare const contentDigest: string;
