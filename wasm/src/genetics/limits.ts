/** The most that a fit of summary statistics takes. A block of v variants holds 4v² bytes of correlations. */
export const summaryLimits = {
  /** Bytes of correlations in a browser: about 380,000 variants in blocks of 650. */
  bytesInBrowser: 1_000_000_000,
  /** The same in Node, for each worker. */
  bytesPerWorker: 2_800_000_000,
} as const;
