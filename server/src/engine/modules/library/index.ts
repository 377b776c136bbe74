import type { TauModule } from '#tau';

export const LIBRARY_MODULES: readonly TauModule[] = [];
