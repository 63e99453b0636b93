// A simulated study and panel, as the files that people have.
import { simulateGwas } from "../generated/genome.js";
import type { SimulateGwasOptions } from "../generated/types.js";

export interface GwasFiles {
  /** The study, in the columns of GWAS-SSF with tabs between. `true_effect` is what the simulation used. */
  statistics: Blob;
  panel: { bed: Blob; bim: Blob; fam: Blob };
}

const allelePairs = ["AG", "CT", "GA", "TC", "AC", "GT", "CA", "TG"];
const columns =
  "chromosome base_pair_location effect_allele other_allele beta standard_error effect_allele_frequency rsid n true_effect";
const [variantsPerChromosome, mostChromosomes, spacing] = [2000, 22, 2500];

export async function simulateGwasFiles(options: SimulateGwasOptions): Promise<GwasFiles> {
  const { effects, se, frequencies, truth, panel, n } = await simulateGwas(options);
  const each = Math.max(variantsPerChromosome, Math.ceil(effects.length / mostChromosomes));
  const line = (...fields: (string | number)[]): string => `${fields.join("\t")}\n`;
  const short = (value: number): number => Number(value.toPrecision(6));
  const [study, bim] = [[line(...columns.split(" "))], [] as string[]];
  effects.forEach((effect, j) => {
    const [chromosome, position, id] = [1 + Math.floor(j / each), spacing * (1 + (j % each)), `snp${j + 1}`];
    const [counted, other] = allelePairs[j % allelePairs.length];
    bim.push(line(chromosome, id, 0, position, counted, other));
    study.push(
      line(
        chromosome,
        position,
        counted,
        other,
        short(effect),
        short(se[j]),
        short(frequencies[j]),
        id,
        n,
        short(truth[j]),
      ),
    );
  });
  const fam = Array.from({ length: panel.people }, (_, i) => line(`p${i + 1}`, `p${i + 1}`, 0, 0, 0, -9));
  const blob = (lines: string[]): Blob => new Blob([lines.join("")]);
  return {
    statistics: blob(study),
    panel: {
      bed: new Blob([Uint8Array.of(0x6c, 0x1b, 1), panel.bytes as Uint8Array<ArrayBuffer>]),
      bim: blob(bim),
      fam: blob(fam),
    },
  };
}
