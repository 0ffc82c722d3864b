import { PbfWriter } from 'pbf';
import { type Constant, ELEMENT_CODES, type Graph, type Operation, type Port, type Tensor } from './tensor.ts';

// The field numbers in this file are those of onnx.proto.
const IR_VERSION = 8;
const OPSET = 17;
const ATTRIBUTE_KINDS = { int: 2, string: 3, graph: 5, ints: 7 };
const ARRAYS = { float: Float32Array, uint8: Uint8Array, int32: Int32Array, double: Float64Array };

function writeNested(pbf: PbfWriter, field: number, write: () => void): void {
  pbf.writeMessage(field, write, null);
}

function writeConstant(pbf: PbfWriter, name: string, { type, values, shape }: Constant): void {
  const { buffer } = type === 'int64' ? BigInt64Array.from(Array.from(values, BigInt)) : new ARRAYS[type](values);
  for (const size of shape) pbf.writeVarintField(1, size);
  pbf.writeVarintField(2, ELEMENT_CODES[type]);
  pbf.writeStringField(8, name);
  pbf.writeBytesField(9, new Uint8Array(buffer));
}

function writePort({ name, type, shape }: Port, pbf: PbfWriter): void {
  const writeDimension = (size: number | string): void =>
    typeof size === 'string' ? pbf.writeStringField(2, size) : pbf.writeVarintField(1, size);
  pbf.writeStringField(1, name);
  writeNested(pbf, 2, () =>
    writeNested(pbf, 1, () => {
      pbf.writeVarintField(1, ELEMENT_CODES[type]);
      writeNested(pbf, 2, () => shape.forEach((size) => pbf.writeMessage(1, writeDimension, size)));
    }),
  );
}

function writeAttribute([name, value]: [string, Operation['attributes'][string]], pbf: PbfWriter): void {
  pbf.writeStringField(1, name);
  if (typeof value === 'number') {
    pbf.writeVarintField(20, ATTRIBUTE_KINDS.int);
    pbf.writeVarintField(3, value);
  } else if (typeof value === 'string') {
    pbf.writeVarintField(20, ATTRIBUTE_KINDS.string);
    pbf.writeStringField(4, value);
  } else if (Array.isArray(value)) {
    pbf.writeVarintField(20, ATTRIBUTE_KINDS.ints);
    for (const item of value) pbf.writeVarintField(8, item);
  } else {
    pbf.writeVarintField(20, ATTRIBUTE_KINDS.graph);
    pbf.writeMessage(6, writeGraph, value);
  }
}

function writeGraph({ input, output, result }: Graph, pbf: PbfWriter): void {
  const names = new Map<Tensor, string>([[input, input.name]]);
  // Writes a tensor once, after all that it depends on, and gives its name.
  const written = (tensor: Tensor): string => {
    const known = names.get(tensor);
    if (known) return known;
    const inputs = 'inputs' in tensor ? tensor.inputs.map(written) : [];
    const name = tensor === result ? output.name : `${output.name}_${names.size}`;
    names.set(tensor, name);
    if ('values' in tensor) writeNested(pbf, 5, () => writeConstant(pbf, name, tensor));
    if ('operator' in tensor) {
      writeNested(pbf, 1, () => {
        for (const inputName of inputs) pbf.writeStringField(1, inputName);
        pbf.writeStringField(2, name);
        pbf.writeStringField(4, tensor.operator);
        for (const attribute of Object.entries(tensor.attributes)) pbf.writeMessage(5, writeAttribute, attribute);
      });
    }
    return name;
  };
  written(result);
  pbf.writeStringField(2, output.name);
  pbf.writeMessage(11, writePort, input);
  pbf.writeMessage(12, writePort, output);
}

export function encodeModel(graph: Graph, description: string): Uint8Array {
  const pbf = new PbfWriter();
  pbf.writeVarintField(1, IR_VERSION);
  pbf.writeStringField(2, 'GangueLab');
  pbf.writeStringField(6, description);
  pbf.writeMessage(7, writeGraph, graph);
  writeNested(pbf, 8, () => pbf.writeVarintField(2, OPSET));
  return pbf.finish();
}
