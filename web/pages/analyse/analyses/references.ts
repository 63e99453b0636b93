const sources = {
  horseshoe: [
    "Carvalho, Polson and Scott 2009",
    "Carvalho, C. M., Polson, N. G. and Scott, J. G. (2009). Handling sparsity via the horseshoe. Proceedings of the 12th International Conference on Artificial Intelligence and Statistics, 73–80.",
  ],
  sparsityPrior: [
    "Piironen and Vehtari 2017",
    "Piironen, J. and Vehtari, A. (2017). Sparsity information and regularization in the horseshoe and other shrinkage priors. Electronic Journal of Statistics 11(2), 5018–5051.",
  ],
  diagnostics: [
    "Vehtari et al. 2021",
    "Vehtari, A., Gelman, A., Simpson, D., Carpenter, B. and Bürkner, P.-C. (2021). Rank-normalization, folding, and localization: an improved R̂ for assessing convergence of MCMC. Bayesian Analysis 16(2), 667–718.",
  ],
  falseSignRate: [
    "Stephens 2017",
    "Stephens, M. (2017). False discovery rates: a new deal. Biostatistics 18(2), 275–294.",
  ],
  lasso: [
    "Tibshirani 1996",
    "Tibshirani, R. (1996). Regression shrinkage and selection via the lasso. Journal of the Royal Statistical Society, Series B 58(1), 267–288.",
  ],
  leaveOneOut: [
    "Vehtari, Gelman and Gabry 2017",
    "Vehtari, A., Gelman, A. and Gabry, J. (2017). Practical Bayesian model evaluation using leave-one-out cross-validation and WAIC. Statistics and Computing 27(5), 1413–1432.",
  ],
  projection: [
    "Piironen, Paasiniemi and Vehtari 2020",
    "Piironen, J., Paasiniemi, M. and Vehtari, A. (2020). Projective inference in high-dimensional problems: prediction and feature selection. Electronic Journal of Statistics 14(1), 2155–2197.",
  ],
  summaryData: [
    "Zou et al. 2022",
    "Zou, Y., Carbonetto, P., Wang, G. and Stephens, M. (2022). Fine-mapping from summary data with the “Sum of Single Effects” model. PLoS Genetics 18(7), e1010299.",
  ],
  rvm: [
    "Tipping 2001",
    "Tipping, M. E. (2001). Sparse Bayesian learning and the relevance vector machine. Journal of Machine Learning Research 1, 211–244.",
  ],
};

export interface Methods {
  paragraph: string;
  references: string[];
}

export type Cite = (source: keyof typeof sources) => string;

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
