// For the methods paragraph of summary statistics. The library writes those of the other analyses.
import type { Methods } from "farrier";

const sources = {
  horseshoe: [
    "Carvalho, Polson and Scott 2009",
    "Carvalho, C. M., Polson, N. G. and Scott, J. G. (2009). Handling sparsity via the horseshoe. Proceedings of the 12th International Conference on Artificial Intelligence and Statistics, 73–80.",
  ],
  diagnostics: [
    "Vehtari et al. 2021",
    "Vehtari, A., Gelman, A., Simpson, D., Carpenter, B. and Bürkner, P.-C. (2021). Rank-normalization, folding, and localization: an improved R̂ for assessing convergence of MCMC. Bayesian Analysis 16(2), 667–718.",
  ],
  summaryData: [
    "Zou et al. 2022",
    "Zou, Y., Carbonetto, P., Wang, G. and Stephens, M. (2022). Fine-mapping from summary data with the “Sum of Single Effects” model. PLoS Genetics 18(7), e1010299.",
  ],
};

type Cite = (source: keyof typeof sources) => string;

/** Joins the sentences that are not false, and lists the sources that they cite. */
export function methodsOf(write: (cite: Cite) => (string | false | undefined)[]): Methods {
  const cited = new Set<string>();
  const sentences = write((source) => {
    const [short, full] = sources[source];
    cited.add(full);
    return `(${short})`;
  });
  return { paragraph: sentences.filter(Boolean).join(" "), references: [...cited].sort() };
}
