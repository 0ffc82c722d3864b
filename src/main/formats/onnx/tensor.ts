/** ONNX's number for each type of element. */
export const ELEMENT_CODES = { float: 1, uint8: 2, int32: 6, int64: 7, double: 11 } as const;
export type ElementType = keyof typeof ELEMENT_CODES;

/** A graph's input or output. A dimension with a name may have any size. */
export interface Port {
  name: string;
  type: ElementType;
  shape: (number | string)[];
}

export interface Constant {
  type: ElementType;
  values: ArrayLike<number>;
  shape: number[];
}

export interface Operation {
  type: ElementType;
  operator: string;
  inputs: Tensor[];
  attributes: Record<string, number | number[] | string | Graph>;
}

/** An expression. Only what a graph's result depends on is written out. */
export type Tensor = Port | Constant | Operation;

export interface Graph {
  input: Port;
  output: Port;
  result: Tensor;
}

export function constant(type: ElementType, values: ArrayLike<number>, shape = [values.length]): Constant {
  return { type, values, shape };
}

export const scalar = (type: ElementType, value: number): Constant => constant(type, [value], []);
export const sizes = (...values: number[]): Constant => constant('int64', values);

type Operand = Tensor | number;

/** The result, and any plain number among the inputs, have the type of the first input. */
export function apply(
  operator: string,
  [first, ...others]: [Tensor, ...Operand[]],
  attributes: Operation['attributes'] = {},
): Operation {
  const rest = others.map((other) => (typeof other === 'number' ? scalar(first.type, other) : other));
  return { type: first.type, operator, inputs: [first, ...rest], attributes };
}

export function cast(tensor: Tensor, type: ElementType): Tensor {
  return { ...apply('Cast', [tensor], { to: ELEMENT_CODES[type] }), type };
}

const unary = (operator: string) => (tensor: Tensor) => apply(operator, [tensor]);
const folded =
  (operator: string) =>
  (first: Tensor, ...others: Operand[]): Tensor =>
    others.reduce<Tensor>((result, other) => apply(operator, [result, other]), first);

export const [abs, log, sqrt] = ['Abs', 'Log', 'Sqrt'].map(unary);
/** Division of whole numbers drops the remainder. */
export const [add, subtract, multiply, divide, least, most] = ['Add', 'Sub', 'Mul', 'Div', 'Min', 'Max'].map(folded);
export const square = (tensor: Tensor): Tensor => multiply(tensor, tensor);
export const addAll = ([first, ...others]: Tensor[]): Tensor => add(first, ...others);

/** 1 where the comparison holds, else 0. */
export function holds(comparison: 'GreaterOrEqual' | 'LessOrEqual' | 'Less', left: Tensor, right: Operand): Tensor {
  return cast(apply(comparison, [left, right]), 'int32');
}

export const reshape = (tensor: Tensor, ...shape: number[]): Tensor => apply('Reshape', [tensor, sizes(...shape)]);
export const lookUp = (table: Tensor, places: Tensor): Tensor => apply('Gather', [table, places]);

/** One list of all their elements. */
export function joined(tensors: Tensor[]): Tensor {
  const [first, ...others] = tensors.map((tensor) => reshape(tensor, -1));
  return apply('Concat', [first, ...others], { axis: 0 });
}

/** In 64-bit floats, where sums of whole numbers are exact. */
export function total(tensor: Tensor): Tensor {
  return apply('ReduceSum', [cast(tensor, 'double')], { keepdims: 0 });
}

/** A column with the sum of each row. */
export const rowSums = (matrix: Tensor): Tensor => apply('ReduceSum', [matrix, sizes(1)]);

/** The sum of `weights` in each bin; without them, the count. */
export function histogram(bins: Tensor, binCount: number, weights?: Tensor): Tensor {
  const places = reshape(bins, -1);
  const amounts = weights ? reshape(weights, -1) : apply('Expand', [scalar('double', 1), apply('Shape', [places])]);
  const zeros = constant('double', new Float64Array(binCount));
  return apply('ScatterElements', [zeros, places, amounts], { reduction: 'add' });
}
