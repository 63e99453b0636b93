// Files of genotypes that are not PLINK 1's, and the command that converts each.

const flags: [RegExp, string][] = [
  [/\.(pgen|pvar|psam)(\.zst)?$/i, "--pfile STEM"],
  [/\.vcf(\.b?gz|\.zst)?$/i, "--vcf FILE"],
  [/\.bcf$/i, "--bcf FILE"],
  [/\.bgen$/i, "--bgen FILE ref-first --sample STEM.sample"],
];

/** What to do with a file of genotypes in another format. Undefined if its name is not that of one. */
export function panelConversion(name: string): string | undefined {
  const [ending, flag] = flags.find(([pattern]) => pattern.test(name)) ?? [];
  if (!ending || !flag) return undefined;
  const word = (text: string): string =>
    /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
  const stem = name.replace(ending, "");
  const input = flag.replace(/FILE|STEM/g, (part) => word(part === "FILE" ? name : stem));
  return `A panel is a .bed, a .bim and a .fam file. Make them with: plink2 ${input} --max-alleles 2 --make-bed --out ${word(stem)}`;
}
