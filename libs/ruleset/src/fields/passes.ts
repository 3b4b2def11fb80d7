import { getMetadataStorage, type ValidationArguments, ValidationTypes } from 'class-validator';
import type { JsonObject } from '../json.js';
import type { Shape } from './field.js';

type Test = (plain: JsonObject, value?: unknown) => boolean;
type Metadata = ReturnType<ReturnType<typeof getMetadataStorage>['getTargetValidationMetadatas']>[number];

interface Tests {
  byField: ReadonlyMap<string, Test>;
  required: readonly string[];
}

const known = new WeakMap<Shape, Tests>();

/**
 * Whether `validateSync` would find nothing. It runs class-validator's own constraints, but looks them up once for each
 * shape: `validateSync` searches every class's decorators on each call, which costs more than deciding a command.
 */
export function passes(shape: Shape, plain: JsonObject): boolean {
  let tests = known.get(shape);
  if (!tests) known.set(shape, (tests = testsOf(shape)));
  for (const field in plain) if (tests.byField.get(field)?.(plain, plain[field]) === false) return false;
  return tests.required.every((field) => plain[field] !== undefined);
}

function testsOf(shape: Shape): Tests {
  const storage = getMetadataStorage();
  const grouped = storage.groupByPropertyName(storage.getTargetValidationMetadatas(shape, '', false, false));
  const byField = new Map(Object.entries(grouped).map(([field, metadata]) => [field, testOf(metadata)]));
  return { byField, required: [...byField].filter(([, test]) => !test({})).map(([field]) => field) };
}

function testOf(metadata: readonly Metadata[]): Test {
  const isCondition = ({ type }: Metadata): boolean => type === ValidationTypes.CONDITIONAL_VALIDATION;
  const conditions = metadata.filter(isCondition).map(({ constraints }) => constraints[0] as Test);
  const checks = metadata.filter((each) => !isCondition(each)).flatMap(checksOf);
  return (plain, value) =>
    !conditions.every((applies) => applies(plain, value)) || checks.every((holds) => holds(value));
}

function checksOf({ constraintCls, constraints, each }: Metadata): ((value: unknown) => boolean)[] {
  return getMetadataStorage()
    .getTargetValidatorConstraints(constraintCls)
    .map(({ instance }) => {
      const given = { constraints } as ValidationArguments;
      const holds = (value: unknown): boolean => Boolean(instance.validate(value, given));
      return each ? (value) => (Array.isArray(value) ? value.every(holds) : holds(value)) : holds;
    });
}
