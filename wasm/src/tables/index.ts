export * from "./analyses/index.js";
export { type Conditions, type FilterOptions, filterRows } from "./filter.js";
export * from "./join.js";
export { tableLimits } from "./limits.js";
export type { DecimalMark } from "./numbers.js";
export * from "./read-table.js";
export type { Separator } from "./separator.js";
export { type Column, type ColumnType, cellAt, columnNamed, type Table } from "./table.js";
export * from "./write-csv.js";
