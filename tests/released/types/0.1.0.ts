// The types as they were released. Lists of names may grow, so those are today's.
import type {
  ColumnType,
  CovarianceMethod,
  DecimalMark,
  Family,
  GapFilling,
  KernelMethod,
  MissingRule,
  ModelSearch,
  PenaltyRule,
  PriorName,
  Separator,
  SignalRule,
  TauRule,
} from "farrier";

export interface AnalyseCovarianceOptions extends TableOptions, Omit<FitCovarianceOptions, "x" | "names"> {
  columns?: readonly string[];
  exclude?: readonly string[];
}
export interface AnalyseCurveOptions extends TableOptions, Omit<FitKernelOptions, "x" | "y" | "names"> {
  x: string | readonly string[];
  y: string;
}
export interface AnalyseMeansOptions extends TableOptions, Omit<MeansOptions, "y" | "se"> {
  y: string;
  se?: string | number;
  compare?: readonly Prior[];
}
export interface AnalyseRegressionOptions
  extends TableOptions,
    Omit<RegressionOptions, "x" | "y" | "names" | "unpenalized"> {
  y: string;
  event?: string;
  predictors?: readonly string[];
  exclude?: readonly string[];
  unpenalized?: readonly string[];
  missing?: MissingRule;
}
export interface Analysis<Tables> {
  summary: string[];
  tables: Tables;
  warnings: Warning[];
}
export interface AssessPosteriorOptions extends Control {
  fit: Record<"mean" | "sd" | "lower" | "upper", ArrayLike<number>> & {
    draws?: Matrix;
  };
  truth: ArrayLike<number>;
  squaredRadii?: ArrayLike<number>;
}
export interface AveragedCoefficients {
  name: string[];
  mean: Float64Array;
  sd: Float64Array;
  inclusion: Float64Array;
  inclusionMcse: Float64Array;
}
export interface ClassScores {
  logLoss: Score;
  auc: Score;
}
export interface Coefficients extends Record<keyof (Summary & Diagnostics), Float64Array> {
  name: string[];
  lfsr: Float64Array;
  inclusion?: Float64Array;
}
export interface Column {
  name: string;
  type: ColumnType;
  cells: string[];
  values: Float64Array;
  missing: number[];
  unreadable: number[];
}
export type ColumnRef = string | number;
export interface ComparePriorsOptions extends Observations, Control {
  priors?: readonly Prior[];
  tauScale?: number;
}
export interface Configuration {
  workers: number;
}
export interface Control {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}
export interface Convergence {
  verdict: string;
  slowest: string;
  minEssBulk: number;
  minEssTail: number;
  maxRhat: number;
  warmup: number;
  iterations: number;
  draws: number;
}
export interface CovarianceAnalysis extends Analysis<CovarianceTables> {
  fit: CovarianceFit;
  rows: number[];
}
export interface CovarianceFit {
  names: string[];
  mean: Float64Array;
  covariance: Matrix;
  precision: Matrix;
  correlation: Matrix;
  partialCorrelation: Matrix;
  edges: Edge[];
  inclusion?: Matrix;
  model: Model;
  settings: {
    method: CovarianceMethod;
    level?: number;
    targetEss?: number;
    folds?: number;
    iterations?: number;
    ridge?: number;
    seed: number;
    version: string;
  };
  warnings: Warning[];
}
export interface CovarianceTables {
  edges: OutputColumn[];
  partialCorrelation: OutputColumn[];
  covariance: OutputColumn[];
  columns: OutputColumn[];
  filled: OutputColumn[];
  filledCells: OutputColumn[];
}
export interface CrossValidateOptions extends RegressionOptions {
  folds?: number;
  missing?: "refuse" | "median";
}
export interface CrossValidation {
  fold: Float64Array;
  methods: MethodAccuracy[];
  converged: boolean;
  settings: {
    folds: number;
    missing: GapFilling;
    seed: number;
    regression: RegressionSettings;
    version: string;
  };
  warnings: Warning[];
}
export interface CurveAnalysis extends Analysis<CurveTables> {
  fit: KernelFit;
  model: Model;
  rows: number[];
}
export interface CurveSample {
  x: Float64Array;
  y: Float64Array;
  truth: Float64Array;
}
export interface CurveTables {
  rows: OutputColumn[];
  curve?: OutputColumn[];
}
export interface DesignResult<Design, Score extends string, Pair extends string = never> {
  design: Design;
  dataSets: number;
  scores: Record<Score, ScoreSummary>;
  pairs: Record<Pair, ScoreComparison>;
}
export interface Diagnostics {
  mcse: number;
  rhat: number;
  essBulk: number;
  essTail: number;
}
export interface Edge {
  from: number;
  to: number;
  partialCorrelation: number;
  lower?: number;
  upper?: number;
  probability?: number;
}
export interface EncodedColumn {
  name: string;
  levels?: string[];
}
export interface EstimationError {
  squared: number;
  absolute: number;
}
export interface EstimationErrorOptions extends Control {
  estimate: ArrayLike<number>;
  truth: ArrayLike<number>;
}
export interface FilledMatrix {
  x: Matrix;
  medians: number[];
}
export interface FillMediansOptions extends Control {
  x: MatrixInput;
  names?: readonly string[];
}
export interface FitCovarianceOptions extends Control {
  x: MatrixInput;
  names?: readonly string[];
  method?: CovarianceMethod;
  level?: number;
  targetEss?: number;
  folds?: number;
  iterations?: number;
  ridge?: number;
  seed?: number;
}
export interface FitKernelOptions extends Control {
  x: ArrayLike<number> | MatrixInput;
  y: ArrayLike<number>;
  names?: readonly string[];
  method?: KernelMethod;
  bandwidth?: number | ArrayLike<number> | "evidence" | "median";
  maxCenters?: number;
  level?: number;
  chains?: number;
  targetEss?: number;
  seed?: number;
}
export interface GroupEffect {
  columns: number[];
  names: string[];
  signs: number[];
  standardized: Summary;
  effect: Summary;
  lfsr: number;
}
export interface Imputation {
  names: string[];
  values: Matrix;
  se: Matrix;
  warnings: Warning[];
}
export interface ImputationScore {
  squaredError: number;
  rmse: number;
  coverage: number;
  settings: {
    share: number;
    repeats: number;
    seed: number;
    version: string;
  };
}
export interface ImputeOptions extends Control {
  model: Model;
  x: MatrixInput | ArrayLike<ArrayLike<number | null>>;
  names?: readonly string[];
}
export interface JoinedTable extends Table {
  id: string;
  matched: number;
  unmatched: {
    table: string[];
    other: string[];
  };
  warnings: Warning[];
}
export interface JoinOptions {
  table: Table;
  other: Table;
  id?: string;
  otherId?: string;
}
export interface KernelFit {
  fitted: Required<Prediction>;
  bandwidth: Float64Array;
  centers: Matrix;
  weights: Float64Array;
  intercept: number;
  sigma: number;
  converged: boolean;
  model: Model;
  settings: {
    method: KernelMethod;
    bandwidth: number | Float64Array | "evidence" | "median";
    maxCenters: number;
    level: number;
    chains?: number;
    targetEss?: number;
    seed: number;
    version: string;
  };
  warnings: Warning[];
}
export interface LaplaceModeOptions extends Control {
  y: ArrayLike<number>;
  tau: number;
}
export interface LassoFit {
  coefficients: {
    name: string[];
    estimate: Float64Array;
  };
  intercept: number;
  penalty: number;
  path: LassoPath;
  validation?: LassoValidation;
  model: Model;
  settings: LassoSettings;
  warnings: Warning[];
}
export interface LassoOptions extends RegressionData, Control {
  family?: "gaussian" | "logistic";
  penalty?: number;
  rule?: PenaltyRule;
  folds?: number;
  unpenalized?: readonly ColumnRef[];
  standardize?: boolean;
  pathLength?: number;
  pathRatio?: number;
  tolerance?: number;
  seed?: number;
}
export interface LassoPath {
  penalty: Float64Array;
  intercept: Float64Array;
  nonzero: Float64Array;
  devianceExplained: Float64Array;
  columns: number[];
  coefficients: Matrix;
}
export interface LassoSettings {
  family: Family;
  penalty?: number;
  rule?: PenaltyRule;
  folds?: number;
  unpenalized: string[];
  standardize: boolean;
  pathLength: number;
  pathRatio: number;
  tolerance: number;
  seed: number;
  version: string;
}
export interface LassoValidation {
  error: Float64Array;
  se: Float64Array;
  minimum: number;
  oneStandardError: number;
}
export interface LinearPredictor {
  family: Family;
  noiseDf?: number;
  center: number[];
  baseline: number;
  coefficients: number[];
  draws?: PackedDraws;
}
export interface Matrix<Values extends ArrayLike<number> = Float64Array> {
  rows: number;
  columns: number;
  values: Values;
}
export type MatrixInput = ArrayLike<ArrayLike<number>> | Matrix<ArrayLike<number>>;
export interface MeansAnalysis extends Analysis<MeansTables> {
  fit: MeansFit;
  comparison?: PriorComparison;
  rows: number[];
}
export interface MeansFit {
  mean: Float64Array;
  sd: Float64Array;
  median: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
  shrinkage: Float64Array;
  lfsr: Float64Array;
  inclusion?: Float64Array;
  signals: number[];
  tau: ScaleSummary;
  tauDensity?: {
    tau: Float64Array;
    density: Float64Array;
  };
  tauBounds?: {
    lower: number;
    upper: number;
    reached: boolean;
  };
  sigma: Summary;
  sparsity?: Summary & {
    name: string;
  };
  center: number;
  logEvidence: number;
  evidenceComparable: boolean;
  draws?: Matrix;
  settings: MeansSettings;
  warnings: Warning[];
}
export interface MeansLikelihood {
  logLikelihood: Matrix;
  logJoint: Matrix;
}
export interface MeansLikelihoodOptions extends Pick<Observations, "y">, Control {
  prior?: Prior;
  tau: ArrayLike<number>;
  sigma: ArrayLike<number>;
}
export interface MeansOptions extends Observations, Control {
  prior?: Prior;
  tau?: TauRule | number;
  tauScale?: number;
  expectedSignals?: number;
  c1?: number;
  c2?: number;
  level?: number;
  signalRule?: SignalRule;
  falseSignRate?: number;
  draws?: number;
  seed?: number;
}
export interface MeansSettings {
  prior: PriorWithParameters;
  tau: TauRule | number;
  tauScale?: number;
  expectedSignals?: number;
  c1?: number;
  c2?: number;
  se: number | "per-row" | "estimated";
  center: number | "estimate";
  replicates: number;
  level: number;
  signalRule: SignalRule;
  falseSignRate: number;
  draws: number;
  seed: number;
  version: string;
}
export interface MeansTables {
  estimates: OutputColumn[];
  priors?: OutputColumn[];
  draws?: OutputColumn[];
}
export interface MethodAccuracy {
  method: "regression" | "lasso" | "unpenalized";
  predictions: Float64Array;
  scores: NumericScores | ClassScores;
  difference?: Score;
}
export interface Model {
  format: "farrier-model";
  /** Later formats were promised. */
  version: import("farrier").Model["version"];
  kind: "regression" | "lasso" | "model-average" | "kernel" | "covariance";
  names: string[];
  medians?: number[];
  encoding?: ModelEncoding;
  kernel?: {
    centers: Matrix<number[]>;
    widths: number[];
  };
  linear?: LinearPredictor;
  normal?: {
    mean: number[];
    covariance: Matrix<number[]>;
  };
}
export interface ModelAverageFit {
  coefficients: AveragedCoefficients;
  intercept: number;
  sigma: number;
  sizeProbability: Float64Array;
  bestModels: RankedModel[];
  visits: number;
  converged: boolean;
  model: Model;
  settings: ModelAverageSettings;
  warnings: Warning[];
}
export interface ModelAverageOptions extends RegressionData, Control {
  unpenalized?: readonly ColumnRef[];
  sizePrior?: {
    a: number;
    b: number;
  };
  method?: ModelSearch;
  targetMcse?: number;
  maxIterations?: number;
  bestModels?: number;
  seed?: number;
}
export interface ModelAverageSettings {
  unpenalized: string[];
  sizePrior: {
    a: number;
    b: number;
  };
  method: ModelSearch;
  targetMcse?: number;
  maxIterations?: number;
  bestModels: number;
  seed: number;
  version: string;
}
export interface ModelEncoding {
  outcome?: EncodedColumn;
  predictors: EncodedColumn[];
}
export interface NumericScores {
  rmse: Score;
  r2: Score;
}
export interface Observations {
  y: ArrayLike<number> | MatrixInput;
  se?: number | ArrayLike<number>;
  center?: number | "estimate";
}
export interface OutputColumn {
  name: string;
  values: ArrayLike<string | number>;
}
export interface PackedDraws {
  count: number;
  lowest: number[];
  step: number[];
  codes: string;
}
export interface PosteriorAssessment {
  squaredError: number;
  totalVariance: number;
  squaredDistance: number;
  covered: Float64Array;
  trueValues: Float64Array;
  coverage: Float64Array;
  massBeyond: Float64Array;
}
export interface Prediction {
  mean: Float64Array;
  lower?: Float64Array;
  upper?: Float64Array;
  predictiveLower?: Float64Array;
  predictiveUpper?: Float64Array;
  family: Family;
  level: number;
}
export interface PredictionAnalysis extends Analysis<PredictionTables> {
  settings: {
    level: number;
  };
}
export interface PredictionTables {
  predictions: OutputColumn[];
}
export interface PredictOptions extends Control {
  model: Model;
  x: MatrixInput;
  names?: readonly string[];
  level?: number;
}
export interface PredictTableOptions extends TableOptions, Control {
  model: Model | string;
  level?: number;
}
export type Prior = PriorName | PriorWithParameters;
export interface PriorComparison {
  ranking: PriorEvidence[];
  verdict?: "sparse" | "dense" | "unclear";
  summary: string;
  center: number;
  settings: {
    priors: PriorWithParameters[];
    tauScale: number;
    se: number | "per-row" | "estimated";
    center: number | "estimate";
    version: string;
  };
  warnings: Warning[];
}
export interface PriorDensity {
  theta: Float64Array;
  kappa: Float64Array;
  atom?: {
    kappa: number;
    mass: number;
  };
}
export interface PriorDensityOptions extends Control {
  prior?: Prior;
  tau?: number;
  theta?: ArrayLike<number>;
  kappa?: ArrayLike<number>;
}
export interface PriorEvidence {
  prior: PriorWithParameters;
  logEvidence: number;
  logBayesFactor: number;
  probability: number;
  tau: ScaleSummary;
  sigma: Summary;
  sparsity?: Summary & {
    name: string;
  };
}
export interface PriorWithParameters {
  name: PriorName;
  df?: number;
  a?: number;
  b?: number;
  shape?: number;
  delta?: number;
  w?: number;
  ratio?: number;
}
export interface Progress {
  fraction: number;
  stage: string;
}
export interface RandomSignals {
  share?: number;
  size?: number;
  df?: number;
}
export interface RankedModel {
  columns: number[];
  names: string[];
  probability: number;
  logBayesFactor: number;
  rSquared: number;
}
export interface ReadTableOptions extends TableFormat, Control {
  source: string | Blob | ArrayBuffer | Uint8Array;
}
export interface RegressionAnalysis extends Analysis<RegressionTables> {
  fit: RegressionFit;
  model: Model;
  request: Omit<RegressionOptions, "slab">;
  design: { x: Matrix; rows: number[] };
  fitted: Float64Array;
}
export interface RegressionData {
  x: MatrixInput;
  y: ArrayLike<number>;
  names?: readonly string[];
}
export interface RegressionDraws {
  chains: number;
  coefficients: Float64Array[];
  intercept: Float64Array;
  tau: Float64Array;
  sigma: Float64Array;
}
export interface RegressionFit {
  coefficients: Coefficients;
  intercept: Summary & Diagnostics;
  tau: ScaleSummary & Diagnostics;
  sigma: Summary & Diagnostics;
  sparsity?: Summary & Diagnostics;
  effectiveNonzero: Summary;
  groups: GroupEffect[];
  converged: boolean;
  convergence: Convergence;
  traces: Trace[];
  model: Model;
  draws?: RegressionDraws;
  settings: RegressionSettings;
  warnings: Warning[];
}
export interface RegressionOptions extends RegressionData, Control {
  family?: Family;
  noiseDf?: number;
  prior?: Prior;
  expectedSignals?: number;
  tauScale?: number;
  tau?: number;
  slab?: number;
  unpenalized?: readonly ColumnRef[];
  unpenalizedScale?: number;
  sigmaPrior?: SigmaPrior;
  standardize?: boolean;
  groups?: readonly (readonly ColumnRef[])[];
  groupCorrelation?: number;
  level?: number;
  chains?: number;
  seed?: number;
  targetEss?: number;
  maxIterations?: number;
  keepDraws?: boolean;
}
export interface RegressionSettings {
  family: Family;
  noiseDf?: number;
  prior: PriorWithParameters;
  expectedSignals?: number;
  tauScale?: number;
  tau?: number;
  slab?: number;
  unpenalized: string[];
  unpenalizedScale?: number;
  sigmaPrior?: SigmaPrior;
  standardize: boolean;
  groupCorrelation?: number;
  level: number;
  chains: number;
  seed: number;
  targetEss: number;
  maxIterations: number;
  keepDraws: boolean;
  version: string;
}
export interface RegressionTables {
  coefficients: OutputColumn[];
  groups: OutputColumn[];
  rows: OutputColumn[];
  accuracy?: OutputColumn[];
  sensitivity?: OutputColumn[];
  draws?: OutputColumn[];
}
export interface ScaleSummary {
  median: number;
  lower: number;
  upper: number;
  logMean: number;
  logSd: number;
}
export interface Score {
  estimate: number;
  se: number;
}
export interface ScoreComparison {
  ratioOfMeans?: StudyEstimate;
  meanRatio?: StudyEstimate;
  shareBelow: StudyEstimate;
}
export interface ScoreImputationOptions extends Control {
  model: Model;
  x: MatrixInput;
  names?: readonly string[];
  share?: number;
  repeats?: number;
  seed?: number;
}
export interface ScoreSummary {
  values: Float64Array;
  mean: StudyEstimate;
  median: StudyEstimate;
  lowerQuartile: number;
  upperQuartile: number;
}
export interface ShrinkagePosterior {
  density: Float64Array;
  mean: number;
}
export interface ShrinkagePosteriorOptions extends ShrinkageThresholdOptions {
  y: number;
  kappa: ArrayLike<number>;
}
export interface ShrinkageThreshold {
  asymptotic?: number;
  half?: number;
}
export interface ShrinkageThresholdOptions extends Control {
  prior?: Prior;
  tau: number;
}
export interface ShrinkOptions extends Control {
  y: ArrayLike<number>;
  tau: number;
  prior?: Prior;
  sigma?: number;
  level?: number;
}
export interface ShrinkResult {
  mean: Float64Array;
  variance: Float64Array;
  median: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
  logMarginal: Float64Array;
  score: Float64Array;
  shrinkage: Float64Array;
  lfsr: Float64Array;
  inclusion?: Float64Array;
  settings: {
    prior: PriorWithParameters;
    tau: number;
    sigma: number;
    level: number;
    version: string;
  };
  warnings: Warning[];
}
export interface SigmaPrior {
  shape: number;
  scale: number;
}
export interface SignalGroup {
  count?: number;
  share?: {
    a: number;
    b: number;
  };
  size: number;
  df?: number;
}
export interface SimulatedMeans {
  y: Matrix;
  observed: Float64Array;
  theta: Float64Array;
  settings: {
    n: number;
    signals: SignalGroup[];
    sigma: number;
    replicates: number;
    seed: number;
    version: string;
  };
}
export interface SimulatedRegression extends SimulatedRows {
  names: string[];
  beta: Float64Array;
  test?: SimulatedRows;
  settings: Omit<SimulateRegressionOptions, keyof Control> & {
    version: string;
  };
}
export interface SimulatedReturns {
  train: Matrix;
  test: Matrix;
  names: string[];
  covariance: Matrix;
  settings: {
    n: number;
    nTest: number;
    p: number;
    sectors: number;
    seed: number;
    version: string;
  };
}
export interface SimulatedRows {
  x: Matrix;
  y: Float64Array;
  mean: Float64Array;
}
export interface SimulatedSinc {
  train: CurveSample;
  test: CurveSample;
  settings: {
    n: number;
    nTest: number;
    sigma: number;
    seed: number;
    version: string;
  };
}
export interface SimulateMeansOptions extends Control {
  n?: number;
  signals?: readonly SignalGroup[];
  sigma?: number;
  replicates?: number;
  seed?: number;
}
export interface SimulateRegressionOptions extends Control {
  n?: number;
  p?: number;
  coefficients?: ArrayLike<number>;
  signals?: RandomSignals;
  intercept?: number;
  correlation?: number;
  blockSize?: number;
  family?: Family;
  sigma?: number;
  noiseDf?: number;
  testRows?: number;
  seed?: number;
}
export interface SimulateReturnsOptions extends Control {
  n?: number;
  nTest?: number;
  p?: number;
  sectors?: number;
  seed?: number;
}
export interface SimulateSincOptions extends Control {
  n?: number;
  nTest?: number;
  sigma?: number;
  seed?: number;
}
export interface SparseRates {
  minimax: number;
  universalThreshold: number;
}
export interface SparseRatesOptions extends Control {
  n: number;
  signals: number;
}
export interface Study<Design, Score extends string, Pair extends string = never> {
  results: DesignResult<Design, Score, Pair>[];
  settings: {
    dataSets: number;
    seed: number;
    version: string;
  };
}
export interface StudyEstimate {
  estimate: number;
  se?: number;
}
export interface StudyOptions<Design, Score extends string, Pair extends string = never> extends Control {
  designs: readonly Design[];
  trial(design: Design, trial: Trial): Promise<Record<Score, number>>;
  pairs?: Record<Pair, readonly [NoInfer<Score>, NoInfer<Score>]>;
  dataSets?: number;
  seed?: number;
  onUpdate?(study: Study<Design, Score, Pair>): void;
}
export interface Summary {
  mean: number;
  sd: number;
  median: number;
  lower: number;
  upper: number;
}
export interface Table {
  rows: number;
  columns: Column[];
  setAside?: ReadonlyMap<number, string>;
}
export interface TableFile extends Table {
  settings: TableFormat & {
    decimal: DecimalMark;
    header: number;
    transpose: boolean;
  };
  sheets: string[];
  warnings: Warning[];
}
export interface TableFormat {
  encoding?: string;
  separator?: Separator;
  decimal?: DecimalMark;
  header?: number;
  sheet?: string;
  missingValues?: readonly string[];
  types?: Readonly<Record<string, ColumnType>>;
  transpose?: boolean;
}
export interface TableOptions {
  table: Table;
  id?: string;
}
export interface Trace {
  name: string;
  iterations: Float64Array;
  values: Matrix;
  ranks: Matrix;
}
export interface Trial {
  index: number;
  seed: number;
  signal: AbortSignal;
}
export interface Warning {
  code: string;
  message: string;
}
