declare const PACKED_TABLES: string;

export const packed: string = PACKED_TABLES;
