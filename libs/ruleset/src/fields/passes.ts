import { getMetadataStorage, type ValidationArguments, ValidationTypes } from 'class-validator';
import type { JsonObject } from '../json.js';
import type { Shape } from './field.js';

type Test = (plain: JsonObject) => boolean;
type Metadata = ReturnType<ReturnType<typeof getMetadataStorage>['getTargetValidationMetadatas']>[number];

const tests = new WeakMap<Shape, Test[]>();

/**
 * Whether `validateSync` would find nothing. It runs class-validator's own constraints, but looks them up once for each
 * shape: `validateSync` searches every class's decorators on each call, which costs more than deciding a command.
 */
export function passes(shape: Shape, plain: JsonObject): boolean {
  let known = tests.get(shape);
  if (!known) {
    const storage = getMetadataStorage();
    const byField = storage.groupByPropertyName(storage.getTargetValidationMetadatas(shape, '', false, false));
    tests.set(shape, (known = Object.entries(byField).map(([field, metadata]) => testOf(field, metadata))));
  }
  return known.every((test) => test(plain));
}

function testOf(field: string, metadata: readonly Metadata[]): Test {
  const isCondition = ({ type }: Metadata): boolean => type === ValidationTypes.CONDITIONAL_VALIDATION;
  const conditions = metadata
    .filter(isCondition)
    .map(({ constraints }) => constraints[0] as (plain: JsonObject, value: unknown) => boolean);
  const checks = metadata.filter((each) => !isCondition(each)).flatMap(checksOf);
  const test = (plain: JsonObject, value: unknown): boolean =>
    !conditions.every((applies) => applies(plain, value)) || checks.every((holds) => holds(value));
  const mayBeLeftOut = test({}, undefined);
  return (plain) => {
    const value = plain[field];
    return value === undefined ? mayBeLeftOut : test(plain, value);
  };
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
