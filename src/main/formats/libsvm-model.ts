import type { Pipeline } from '#core/learning/pipeline.ts';

/**
 * The SVM alone, in LIBSVM's model format: it takes the point after scaling and PCA. Label 1 is gangue and -1 is
 * coal, and the threshold is part of rho, so the decision value is the pipeline's score.
 */
export function svmToLibsvm({ svm: { gamma, bias, supportVectors, weights }, threshold }: Pipeline): string {
  const lines = supportVectors.map((vector, index) =>
    [weights[index], ...vector.map((value, axis) => `${axis + 1}:${value}`)].join(' '),
  );
  const gangue = lines.filter((_, index) => weights[index] > 0);
  const coal = lines.filter((_, index) => weights[index] <= 0);
  return [
    'svm_type c_svc',
    'kernel_type rbf',
    `gamma ${gamma}`,
    'nr_class 2',
    `total_sv ${lines.length}`,
    `rho ${threshold - bias}`,
    'label 1 -1',
    `nr_sv ${gangue.length} ${coal.length}`,
    'SV',
    ...gangue,
    ...coal,
    '',
  ].join('\n');
}
