"""A short vector type for Numba kernels, as portable LLVM IR.

Vectors take + - * & | << >> < > >= with each other and with scalars; integers wrap. A comparison
gives a mask. Arrays are flat and contiguous, and nothing here checks an index. Only `lookup` names
processor instructions, and it has a portable form too.
"""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model


class Vector(types.Type):  # type: ignore[misc]
    def __init__(self, element: Any, lanes: int) -> None:
        self.element, self.lanes = element, lanes
        super().__init__(f"Vector({element}, {lanes})")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Vector) -> None:
        element = manager.lookup(kind.element).get_value_type()
        super().__init__(manager, kind, ir.VectorType(element, kind.lanes))


_intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic(prefer_literal=True)


def _shuffle(builder: Any, first: Any, order: Sequence[int], second: Any = None) -> Any:
    indices = ir.Constant(ir.VectorType(ir.IntType(32), len(order)), list(order))
    return builder.shuffle_vector(first, second or ir.Constant(first.type, None), indices)


def _as_vector(context: Any, builder: Any, value: Any, kind: Any, wanted: Vector) -> Any:
    if isinstance(kind, Vector):
        return value
    scalar = context.cast(builder, value, kind, wanted.element)
    empty = ir.Constant(context.get_value_type(wanted), None)
    return _shuffle(builder, builder.insert_element(empty, scalar, ir.IntType(32)(0)), [0] * wanted.lanes)


def _address(context: Any, builder: Any, signature: Any, arguments: Any, pointee: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    index = context.cast(builder, arguments[1], signature.args[1], types.intp)
    return builder.bitcast(builder.gep(data, [index]), context.get_value_type(pointee).as_pointer())


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)


@_intrinsic
def load(_: Any, array: Any, index: Any, lanes: Any) -> Any:
    """`array[index:index + lanes]`; `lanes` is a constant."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments, signature.return_type), align=1)

    if isinstance(lanes, types.IntegerLiteral):
        return Vector(array.dtype, lanes.literal_value)(array, index, lanes), emit
    return None


@_intrinsic
def store(_: Any, array: Any, index: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _address(context, builder, signature, arguments, vector), align=1)
        return context.get_dummy_value()

    return (types.void(array, index, vector), emit) if array.dtype == vector.element else None


@_intrinsic
def full(_: Any, value: Any, lanes: Any) -> Any:
    """A typed scalar in every lane."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _as_vector(context, builder, arguments[0], value, signature.return_type)

    if isinstance(lanes, types.IntegerLiteral):
        return Vector(value, lanes.literal_value)(value, lanes), emit
    return None


@_intrinsic
def convert(_: Any, vector: Any, dtype: Any) -> Any:
    """Like `astype`, for a NumPy scalar type; floats do not convert to integers."""
    source, target = vector.element, dtype.instance_type

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        wider = target.bitwidth > source.bitwidth
        if isinstance(source, types.Float):
            cast = builder.fpext if wider else builder.fptrunc
        elif isinstance(target, types.Float):
            cast = builder.sitofp if source.signed else builder.uitofp
        elif target.bitwidth == source.bitwidth:
            return arguments[0]
        else:
            cast = (builder.sext if source.signed else builder.zext) if wider else builder.trunc
        return cast(arguments[0], context.get_value_type(signature.return_type))

    return Vector(target, vector.lanes)(vector, dtype), emit


@_intrinsic
def where(_: Any, mask: Any, yes: Any, no: Any) -> Any:
    result = next((v for v in (yes, no) if isinstance(v, Vector)), None) or Vector(yes, mask.lanes)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        choices = (_as_vector(context, builder, arguments[i], signature.args[i], result) for i in (1, 2))
        return builder.select(arguments[0], *choices)

    return result(mask, yes, no), emit


@_intrinsic
def joined(_: Any, low: Any, high: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _shuffle(builder, arguments[0], range(2 * low.lanes), arguments[1])

    return Vector(low.element, 2 * low.lanes)(low, high), emit


def _lanewise(emit_one: Callable[[Any, Any, Any, Any], Any], gives_mask: bool = False) -> Callable[..., Any]:
    @_intrinsic
    def apply(_: Any, left: Any, right: Any) -> Any:
        kind = left if isinstance(left, Vector) else right

        def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            operands = (_as_vector(context, builder, arguments[i], signature.args[i], kind) for i in (0, 1))
            return emit_one(builder, kind.element, *operands)

        if isinstance(right, Vector) and right != kind:
            return None
        return (Vector(types.boolean, kind.lanes) if gives_mask else kind)(left, right), emit

    return apply


def _define(symbol: Callable[..., Any], implementation: Callable[..., Any]) -> None:
    def resolve(left, right):  # type: ignore[no-untyped-def]  # Numba compares the two signatures
        if isinstance(left, Vector) or isinstance(right, Vector):
            return lambda left, right: implementation(left, right)
        return None

    overload(symbol, jit_options={"forceinline": True})(resolve)


def _instruction(signed: str, unsigned: str = "", floating: str = "") -> Callable[..., Any]:
    def emit_one(builder: Any, element: Any, left: Any, right: Any) -> Any:
        if isinstance(element, types.Float):
            return getattr(builder, floating)(left, right)
        return getattr(builder, unsigned if unsigned and not element.signed else signed)(left, right)

    return _lanewise(emit_one)


def _comparison(relation: str) -> Callable[..., Any]:
    def emit_one(builder: Any, element: Any, left: Any, right: Any) -> Any:
        if isinstance(element, types.Float):
            return builder.fcmp_ordered(relation, left, right)
        return (builder.icmp_signed if element.signed else builder.icmp_unsigned)(relation, left, right)

    return _lanewise(emit_one, gives_mask=True)


_define(operator.add, _instruction("add", floating="fadd"))
_define(operator.sub, _instruction("sub", floating="fsub"))
_define(operator.mul, _instruction("mul", floating="fmul"))
_define(operator.truediv, _instruction("sdiv", "udiv", "fdiv"))
_define(operator.and_, _instruction("and_"))
_define(operator.or_, _instruction("or_"))
_define(operator.lshift, _instruction("shl"))
_define(operator.rshift, _instruction("ashr", "lshr"))
_define(operator.lt, _comparison("<"))
_define(operator.gt, _comparison(">"))
_define(operator.ge, _comparison(">="))


def _unary(result: Callable[[Any], Any], emit_one: Callable[[Any, Any], Any]) -> Callable[..., Any]:
    @_intrinsic
    def apply(_: Any, value: Any) -> Any:
        return result(value)(value), lambda context, builder, signature, args: emit_one(builder, args[0])

    return apply


def _same(kind: Any) -> Any:
    return kind


def _half(kind: Vector) -> Vector:
    return Vector(kind.element, kind.lanes // 2)


def _running_sum(builder: Any, vector: Any) -> Any:
    lanes, shift = vector.type.count, 1
    while shift < lanes:
        vector = builder.add(vector, _shuffle(builder, vector, [lanes] * shift + [*range(lanes - shift)]))
        shift *= 2
    return vector


evens = _unary(_half, lambda b, v: _shuffle(b, v, range(0, v.type.count, 2)))
odds = _unary(_half, lambda b, v: _shuffle(b, v, range(1, v.type.count, 2)))
last = _unary(_same, lambda b, v: _shuffle(b, v, [v.type.count - 1] * v.type.count))
"""The last lane, in every lane."""
byte_pairs = _unary(
    lambda kind: Vector(types.uint16, kind.lanes // 2),
    lambda b, v: b.bitcast(v, ir.VectorType(ir.IntType(16), v.type.count // 2)),
)
"""Bytes read two at a time, the first as the low half."""
running_sum = _unary(_same, _running_sum)
square_root = _unary(_same, lambda b, v: _call(b, f"llvm.sqrt.v{v.type.count}f64", v.type, v))
"""Of float64 lanes."""
bits = _unary(lambda _: types.int64, lambda b, m: b.zext(b.bitcast(m, ir.IntType(m.type.count)), ir.IntType(64)))
"""A mask as an integer; lane 0 is the lowest bit."""
count_bits = _unary(lambda _: types.int64, lambda b, n: b.ctpop(n))
lowest_bit = _unary(lambda _: types.int64, lambda b, n: b.cttz(n, ir.IntType(1)(1)))
"""The index of the lowest set bit of a non-zero 64-bit integer."""


@_intrinsic
def lookup(_: Any, tables: Any, indices: Any) -> Any:
    """32 bytes: each half of `indices` chooses among the 16 bytes of the same half of `tables`."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        entries, chosen = arguments
        triple, _, features = context.codegen().magic_tuple()
        if "+avx2" in features:
            return _call(builder, "llvm.x86.avx2.pshuf.b", chosen.type, entries, chosen)
        arm = triple.startswith(("aarch64", "arm64"))
        if arm or "+ssse3" in features:
            name = "llvm.aarch64.neon.tbl1.v16i8" if arm else "llvm.x86.ssse3.pshuf.b.128"
            halves = [[_shuffle(builder, v, range(start, start + 16)) for v in arguments] for start in (0, 16)]
            low, high = (_call(builder, name, half[0].type, *half) for half in halves)
            return _shuffle(builder, low, range(32), high)
        options = [_shuffle(builder, entries, [entry] * 16 + [16 + entry] * 16) for entry in range(16)]
        for bit in (1, 2, 4, 8):
            masked = builder.and_(chosen, ir.Constant(chosen.type, [bit] * 32))
            is_set = builder.icmp_unsigned("!=", masked, ir.Constant(chosen.type, None))
            options = [builder.select(is_set, options[i + 1], options[i]) for i in range(0, len(options), 2)]
        return options[0]

    return tables(tables, indices), emit
