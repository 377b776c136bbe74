/** The extension serves docs/diagnostics.md under this scheme, from its own bundle. */
export const MANUAL_SCHEME = 'prolog-lens-manual';
export const MANUAL_URI = `${MANUAL_SCHEME}:/diagnostics.md`;
