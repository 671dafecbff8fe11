// The usual case of FreeBSD's sine and cosine, step for step as the host's port has it, so the bits are the same.
// Copyright (C) 1993 by Sun Microsystems, Inc. All rights reserved. Developed at SunPro, a Sun Microsystems, Inc. business.
// Permission to use, copy, modify, and distribute this software is freely granted, provided that this notice is preserved.
import type { Body } from './body.ts';
import { type Code, F64, I32, choose, f64, i32, i64, select } from './instructions.ts';
import { computedOnHost } from './pure-calls.ts';
import { type Shortcut, type Shortcuts, argumentsOf } from './shortcut.ts';
import { asReal, slot } from './values.ts';

const { abs, add, sub, mul } = f64;

const QUARTERS_IN_RADIAN = 0.6366197723675814;
/** π/2, as its first 33 bits and the rest. */
const QUARTER_TURN = { head: 1.5707963267341256, tail: 6.077100506506192e-11 };
/** Adding this rounds a number, and leaves the integer in the low word of the sum. */
const ROUNDER = 1.5 * 2 ** 52;
/** The port has ways of its own with a tiny angle, and with one that is next to a multiple of π/4. */
const USUAL = { leastRest: 2 ** -26, leastShare: 2 ** -16, mostRest: 0.785 };
/** The bits of a count of quarter turns. */
const QUARTER = 1;
const HALF = 2;

// The coefficients of the series, from the lowest power.
const SINE_FIRST = -0.16666666666666632;
const SINE_LOW = [0.00833333333332249, -0.0001984126982985795, 0.0000027557313707070068];
const SINE_HIGH = [-2.5050760253406863e-8, 1.58969099521155e-10];
const COSINE_LOW = [0.0416666666666666, -0.001388888888887411, 0.00002480158728947673];
const COSINE_HIGH = [-2.7557314351390663e-7, 2.087572321298175e-9, -1.1359647557788195e-11];

/** An angle less its whole quarter turns, which is `rest + tail`. */
interface Reduced {
  readonly quarters: Code;
  readonly rest: Code;
  readonly tail: Code;
  readonly square: Code;
}

function polynomial(x: Code, [lowest, ...higher]: readonly number[]): Code {
  return higher.length > 0 ? add(f64.const(lowest), mul(x, polynomial(x, higher))) : f64.const(lowest);
}

const halved = (x: Code): Code => mul(f64.const(1 / 2), x);

function reduced(body: Body, angle: Code): Reduced {
  const rounded = body.keep(F64, add(mul(angle, f64.const(QUARTERS_IN_RADIAN)), f64.const(ROUNDER)));
  const count = body.keep(F64, sub(rounded, f64.const(ROUNDER)));
  const rough = body.keep(F64, sub(angle, mul(count, f64.const(QUARTER_TURN.head))));
  const excess = body.keep(F64, mul(count, f64.const(QUARTER_TURN.tail)));
  const rest = body.keep(F64, sub(rough, excess));
  const tail = body.keep(F64, sub(sub(rough, rest), excess));
  return {
    quarters: i32.wrap(i64.reinterpret(rounded)),
    rest,
    tail,
    square: body.keep(F64, mul(rest, rest)),
  };
}

function isUsual(angle: Code, { rest }: Reduced): Code {
  const least = add(mul(abs(angle), f64.const(USUAL.leastShare)), f64.const(USUAL.leastRest));
  return i32.and(f64.gt(abs(rest), least), f64.lt(abs(rest), f64.const(USUAL.mostRest)));
}

function sineOf({ rest, tail, square }: Reduced): Code {
  const cube = mul(square, rest);
  const sixth = mul(square, mul(square, square));
  const series = add(polynomial(square, SINE_LOW), mul(sixth, polynomial(square, SINE_HIGH)));
  const first = f64.const(SINE_FIRST);
  return choose(
    F64,
    f64.eq(tail, f64.const(0)),
    add(rest, mul(cube, add(first, mul(square, series)))),
    sub(rest, sub(sub(mul(square, sub(halved(tail), mul(cube, series))), tail), mul(cube, first))),
  );
}

function cosineOf({ rest, tail, square }: Reduced): Code {
  const fourth = mul(square, square);
  const series = add(
    mul(square, polynomial(square, COSINE_LOW)),
    mul(mul(fourth, fourth), polynomial(square, COSINE_HIGH)),
  );
  const rough = sub(f64.const(1), halved(square));
  const lost = sub(sub(f64.const(1), rough), halved(square));
  return add(rough, add(lost, sub(mul(square, series), mul(rest, tail))));
}

/** The sine of an angle that is so many quarter turns further on. */
function shiftedSine(quartersAhead: number): Shortcut {
  return (call) => (site) => {
    const { body } = site;
    const angle = body.keep(F64, asReal(argumentsOf(site, call)[0]));
    const parts = reduced(body, angle);
    const quarters = body.keep(I32, i32.add(parts.quarters, i32.const(quartersAhead)));
    const usual = mul(
      choose(F64, i32.and(quarters, i32.const(QUARTER)), cosineOf(parts), sineOf(parts)),
      select(i32.and(quarters, i32.const(HALF)), f64.const(-1), f64.const(1)),
    );
    const result = body.keep(F64, choose(F64, isUsual(angle, parts), usual, computedOnHost(site, call)));
    site.guard(f64.ne(result, result));
    site.give(slot(result));
  };
}

export const SINE_SHORTCUTS: Shortcuts = { sine: shiftedSine(0), cosine: shiftedSine(1) };
