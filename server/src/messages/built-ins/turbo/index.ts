import type { BuiltInGroup } from '../entry';
import { CONSOLE } from './console';
import { LANGUAGE } from './language';

export const TURBO_GROUPS: readonly BuiltInGroup[] = [LANGUAGE, CONSOLE];
