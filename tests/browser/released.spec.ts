// The elements and attributes that 0.1.0 released. See tests/released.
import { join } from "node:path";
import { expect, ready, test } from "./support/test.js";

const growing = 'exponent="0.4" strength="2" data-sets="2" seed="2"';
const elements = {
  means:
    'prior="neg" rival="student-t(df=5)" noise="2" means="50" signals="2" signal-size="8" weak-signals="3" weak-size="1" replicates="3" sigma="known" seed="2"',
  regression:
    'prior="tpb(a=0.5, b=1)" rival="normal" noise="2" rows="30" predictors="5" signals="2" signal-size="3" correlation="0.1" family="student-t" seed="2"',
  dilemma: 'tau="0.2" prior="laplace" rival="horseshoe-plus" seed="2"',
  densities: 'priors="horseshoe normal" tau="0.5"',
  kappa: 'priors="horseshoe laplace" observation="2" tau="0.5"',
  threshold: 'tau="0.001" prior="horseshoe"',
  bias: 'prior="horseshoe" tau="0.2" rival="laplace" rival-tau="0.5"',
  outlier: 'outlier="8" prior="horseshoe" rival="laplace" seed="2"',
  "joint-posterior": 'signals="5" signal-size="4" seed="2"',
  collapse: 'signals="1" signal-size="4" data-sets="10" seed="2"',
  spread: 'signals="10" signal-size="3" data-sets="4" seed="2"',
  coverage: 'means="1000" level="0.9" prior="laplace" data-sets="10" seed="2"',
  risk: `${growing} rules="bayes threshold known none"`,
  contraction: `${growing} prior="horseshoe" rival="laplace" about="mean"`,
  "lasso-posterior": `${growing} penalty="1"`,
  conditions: `${growing} priors="horseshoe horseshoe-plus inverse-gaussian normal-gamma neg spike-slab-lasso laplace"`,
  "figure-3": 'signals="5" signal-size="8" weak-signals="20" weak-size="1" data-sets="2" seed="2"',
  "table-1": 'means="100" sigma="known" data-sets="2" seed="2"',
  "table-2": 'correlation="0.2" largest="20" data-sets="2" seed="2"',
  "figure-5": 'correlation="0.2" rows="70" share="0.1" data-sets="2" seed="2"',
  "figure-6": 'kernel="narrow" noise="0.1" data-sets="2" seed="2"',
  "table-3": 'assets="10" months="30" sectors="2" data-sets="2" seed="2"',
};

test("every released element takes every attribute that it had", async ({ page }) => {
  // A figure reads its attributes at once, but computes only when it is in view.
  const figures = Object.entries(elements).map(
    ([name, attributes]) =>
      `<farrier-${name} theme="dark" controls="hidden" ${attributes}></farrier-${name}>`,
  );
  await page.setContent(
    `<div hidden>${figures.join("")}</div><farrier-means id="shown" ${elements.means}></farrier-means>`,
  );
  await page.addScriptTag({ path: join(import.meta.dirname, "../../dist/farrier.embed.js") });

  await ready(page.locator("#shown"));
  await expect(page.locator("[hidden] > [data-state=idle]")).toHaveCount(figures.length);
  expect(await page.locator("[role=alert]").allTextContents()).toEqual([]);

  await page.locator("farrier-kappa").evaluate((figure) => figure.setAttribute("taw", "1"));
  await page.locator("farrier-kappa").evaluate((figure) => figure.setAttribute("tau", "-1"));
  await expect(page.locator("[role=alert]")).toHaveCount(2);
});
