declare const PACKED_CORE: string;

export const packed: string = PACKED_CORE;
