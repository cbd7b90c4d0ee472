import { contentDigest } from '#content';

/** Raised whenever a change of code makes the same commands give other events. The golden replays enforce it. */
export const ENGINE_VERSION = 1;

/** Equal for two builds of the game exactly when they play alike. */
export const RULES_FINGERPRINT = `${ENGINE_VERSION}-${contentDigest}`;
