#include "findings/methods.hpp"

#include <array>
#include <map>

namespace farrier::findings {
namespace {

struct Work {
  const char* brief;
  const char* full;
};

/// In the order of `Source`.
constexpr std::array works{
    Work{
        "Carvalho, Polson and Scott 2009",
        "Carvalho, C. M., Polson, N. G. and Scott, J. G. (2009). Handling sparsity via the horseshoe. "
        "Proceedings of the 12th International Conference on Artificial Intelligence and Statistics, 73–80."},
    Work{"Piironen and Vehtari 2017",
         "Piironen, J. and Vehtari, A. (2017). Sparsity information and regularization in the horseshoe and "
         "other shrinkage priors. Electronic Journal of Statistics 11(2), 5018–5051."},
    Work{"Vehtari et al. 2021",
         "Vehtari, A., Gelman, A., Simpson, D., Carpenter, B. and Bürkner, P.-C. (2021). Rank-normalization, "
         "folding, and localization: an improved R̂ for assessing convergence of MCMC. Bayesian Analysis "
         "16(2), 667–718."},
    Work{"Storey, Taylor and Siegmund 2004",
         "Storey, J. D., Taylor, J. E. and Siegmund, D. (2004). Strong control, conservative point "
         "estimation and "
         "simultaneous conservative consistency of false discovery rates: a unified approach. Journal of the "
         "Royal "
         "Statistical Society, Series B 66(1), 187–205."},
    Work{"Tibshirani 1996",
         "Tibshirani, R. (1996). Regression shrinkage and selection via the lasso. Journal of the Royal "
         "Statistical Society, Series B 58(1), 267–288."},
    Work{"Vehtari, Gelman and Gabry 2017",
         "Vehtari, A., Gelman, A. and Gabry, J. (2017). Practical Bayesian model evaluation using "
         "leave-one-out cross-validation and WAIC. Statistics and Computing 27(5), 1413–1432."},
    Work{"Piironen, Paasiniemi and Vehtari 2020",
         "Piironen, J., Paasiniemi, M. and Vehtari, A. (2020). Projective inference in high-dimensional "
         "problems: prediction and feature selection. Electronic Journal of Statistics 14(1), 2155–2197."},
    Work{"Tipping 2001",
         "Tipping, M. E. (2001). Sparse Bayesian learning and the relevance vector machine. Journal of "
         "Machine Learning Research 1, 211–244."},
    Work{
        "Hahn et al. 2018",
        "Hahn, P. R., Carvalho, C. M., Puelz, D. and He, J. (2018). Regularization and confounding in linear "
        "regression for treatment effect estimation. Bayesian Analysis 13(1), 163–182."}};

}  // namespace

std::string MethodsWriter::cite(Source source) {
  const Work& work = works[static_cast<int>(source)];
  cited_.insert(work.full);
  return worded("({})", work.brief);
}

std::string MethodsWriter::prior(const Prior& prior) {
  return worded("the {} prior{}", titleOf(prior),
                prior.name == "horseshoe" ? ' ' + cite(Source::horseshoe) : "");
}

void stateFilter(std::span<const RowCondition> filter, Methods& methods) {
  std::vector<std::string> conditions;
  for (const auto& [column, values] : filter)
    conditions.push_back(worded("{} was {}", column, joined(values, ", ", " or ")));
  if (!conditions.empty())
    methods.paragraph.insert(0, worded("We used only the rows in which {}. ", joined(conditions, " and ")));
}

std::string titleOf(const Prior& prior) {
  // Any other is its own name with a capital.
  const std::map<std::string, const char*> titles{{"horseshoe-plus", "Horseshoe+"},
                                                  {"student-t", "Student’s t"},
                                                  {"strawderman-berger", "Strawderman–Berger"},
                                                  {"tpb", "Three-parameter beta"},
                                                  {"neg", "Normal-exponential-gamma"},
                                                  {"inverse-gaussian", "Inverse Gaussian"},
                                                  {"spike-slab-lasso", "Spike-and-slab lasso"},
                                                  {"discrete-mixture", "Discrete mixture"}};
  const auto found = titles.find(prior.name);
  const std::string title = found != titles.end()
                                ? found->second
                                : static_cast<char>(prior.name[0] - 'a' + 'A') + prior.name.substr(1);
  std::vector<std::string> parameters;
  for (const auto& [name, value] : {std::pair{"df", prior.df},
                                    {"a", prior.a},
                                    {"b", prior.b},
                                    {"shape", prior.shape},
                                    {"delta", prior.delta},
                                    {"w", prior.w},
                                    {"ratio", prior.ratio}}) {
    if (value) parameters.push_back(worded("{}={}", name, *value));
  }
  return parameters.empty() ? title : worded("{} ({})", title, joined(parameters, ", "));
}

}  // namespace farrier::findings
