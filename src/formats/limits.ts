export const MEGABYTE = 1 << 20;

/** For one line, and for one link once it is unpacked. */
export const LINE_MEGABYTES = 1;

/** For one array, object, or XML or HTML document. */
export const DOCUMENT_MEGABYTES = 64;
export const DEEPEST_NESTING = 64;
