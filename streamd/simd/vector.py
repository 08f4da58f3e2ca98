"""Defines a SIMD vector type and its operations for Numba kernels, in portable LLVM IR.

Vectors take + - * & | << >> < > >= with each other and with scalars; integers wrap. A comparison
gives a mask. Arrays are flat and contiguous, and nothing here checks an index. Only `lookup` and
`add_products` name processor instructions, and each has a portable form too.
"""

import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.registry import cpu_target
from numba.extending import intrinsic, models, overload, register_model


class Vector(types.Type):  # type: ignore[misc]
    """The Numba type of a vector with `lanes` values of type `element`."""

    def __init__(self, element: Any, lanes: int) -> None:
        self.element = element
        self.lanes = lanes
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
    """Return a vector unchanged, or a scalar copied into every lane."""
    if isinstance(kind, Vector):
        return value
    scalar = context.cast(builder, value, kind, wanted.element)
    empty = ir.Constant(context.get_value_type(wanted), None)
    return _shuffle(builder, builder.insert_element(empty, scalar, ir.IntType(32)(0)), [0] * wanted.lanes)


def _address(context: Any, builder: Any, signature: Any, arguments: Any, pointee: Any) -> Any:
    """Return a pointer to `array[index]`, where those are the intrinsic's first two arguments."""
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    index = context.cast(builder, arguments[1], signature.args[1], types.intp)
    return builder.bitcast(builder.gep(data, [index]), context.get_value_type(pointee).as_pointer())


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)


@_intrinsic
def load(_: Any, array: Any, index: Any, lanes: Any) -> Any:
    """Return `array[index:index + lanes]` as a vector. `lanes` must be a constant."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments, signature.return_type), align=1)

    if isinstance(lanes, types.IntegerLiteral):
        return Vector(array.dtype, lanes.literal_value)(array, index, lanes), emit
    return None


@_intrinsic
def store(_: Any, array: Any, index: Any, vector: Any) -> Any:
    """Write a vector to `array`, starting at `index`. Their element types must be the same."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _address(context, builder, signature, arguments, vector), align=1)
        return context.get_dummy_value()

    return (types.void(array, index, vector), emit) if array.dtype == vector.element else None


@_intrinsic
def align_stack(_: Any) -> Any:
    """Start a kernel with this if its inner loop has more vectors than the processor has registers.

    LLVM otherwise spills them at any multiple of 16 bytes. In about one process in a hundred, one then straddles two
    pages, and the loop takes three times as long for the life of that process.
    """

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        # An aligned variable aligns the whole frame. Empty assembly uses it, so that it is not optimised away.
        variable = cgutils.alloca_once(builder, ir.IntType(8))
        variable.align = 64
        builder.asm(ir.FunctionType(ir.VoidType(), [variable.type]), "", "r", [variable], side_effect=True)
        return context.get_dummy_value()

    return types.void(), emit


@_intrinsic
def full(_: Any, value: Any, lanes: Any) -> Any:
    """Return a vector with `value` in every lane. The value's type becomes the element type."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _as_vector(context, builder, arguments[0], value, signature.return_type)

    if isinstance(lanes, types.IntegerLiteral):
        return Vector(value, lanes.literal_value)(value, lanes), emit
    return None


@_intrinsic
def convert(_: Any, vector: Any, dtype: Any) -> Any:
    """Convert each lane to a NumPy scalar type, like `astype`. A float must fit the signed integer it becomes."""
    source = vector.element
    target = dtype.instance_type

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        wider = target.bitwidth > source.bitwidth
        if isinstance(source, types.Float) and isinstance(target, types.Integer):
            cast = builder.fptosi
        elif isinstance(source, types.Float):
            cast = builder.fpext if wider else builder.fptrunc
        elif isinstance(target, types.Float):
            cast = builder.sitofp if source.signed else builder.uitofp
        elif target.bitwidth == source.bitwidth:
            return arguments[0]
        elif wider:
            cast = builder.sext if source.signed else builder.zext
        else:
            cast = builder.trunc
        return cast(arguments[0], context.get_value_type(signature.return_type))

    return Vector(target, vector.lanes)(vector, dtype), emit


@_intrinsic
def where(_: Any, mask: Any, yes: Any, no: Any) -> Any:
    """Take `yes` in the lanes where the mask is set and `no` in the others. Either may be a scalar."""
    vectors = [choice for choice in (yes, no) if isinstance(choice, Vector)]
    result = vectors[0] if vectors else Vector(yes, mask.lanes)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        choices = (_as_vector(context, builder, arguments[i], signature.args[i], result) for i in (1, 2))
        return builder.select(arguments[0], *choices)

    return result(mask, yes, no), emit


@_intrinsic
def joined(_: Any, low: Any, high: Any) -> Any:
    """Concatenate two vectors of one type."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _shuffle(builder, arguments[0], range(2 * low.lanes), arguments[1])

    return Vector(low.element, 2 * low.lanes)(low, high), emit


@_intrinsic
def interleaved(_: Any, first: Any, second: Any, half: Any) -> Any:
    """In each group of four lanes, alternate the two vectors' lanes 0 and 1, or with a `half` of 1 lanes 2 and 3."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pairs = [group + 2 * half.literal_value + lane for group in range(0, first.lanes, 4) for lane in (0, 1)]
        return _shuffle(builder, arguments[0], [at + lane for lane in pairs for at in (0, first.lanes)], arguments[1])

    return (first(first, second, half), emit) if isinstance(half, types.IntegerLiteral) else None


def _lanewise(emit_one: Callable[[Any, Any, Any, Any], Any], gives_mask: bool = False) -> Callable[..., Any]:
    """Make an intrinsic that applies a binary operation to each lane. One operand may be a scalar."""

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


def _overload_operator(symbol: Callable[..., Any], implementation: Callable[..., Any]) -> None:
    """Make a Python operator call `implementation` when either operand is a vector."""

    def resolve(left, right):  # type: ignore[no-untyped-def]  # Numba compares the two signatures
        if isinstance(left, Vector) or isinstance(right, Vector):
            return lambda left, right: implementation(left, right)
        return None

    overload(symbol, jit_options={"forceinline": True})(resolve)


def _instruction(signed: str, unsigned: str = "", floating: str = "") -> Callable[..., Any]:
    """Make a lanewise intrinsic from the names of the LLVM instructions for each element type."""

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


_overload_operator(operator.add, _instruction("add", floating="fadd"))
_overload_operator(operator.sub, _instruction("sub", floating="fsub"))
_overload_operator(operator.mul, _instruction("mul", floating="fmul"))
_overload_operator(operator.truediv, _instruction("sdiv", "udiv", "fdiv"))
_overload_operator(operator.and_, _instruction("and_"))
_overload_operator(operator.or_, _instruction("or_"))
_overload_operator(operator.lshift, _instruction("shl"))
_overload_operator(operator.rshift, _instruction("ashr", "lshr"))
_overload_operator(operator.lt, _comparison("<"))
_overload_operator(operator.gt, _comparison(">"))
_overload_operator(operator.ge, _comparison(">="))


def _unary(result: Callable[[Any], Any], emit_one: Callable[[Any, Any], Any]) -> Callable[..., Any]:
    """Make an intrinsic of one argument. `result` maps the argument's type to the return type."""

    @_intrinsic
    def apply(_: Any, value: Any) -> Any:
        return result(value)(value), lambda context, builder, signature, args: emit_one(builder, args[0])

    return apply


def _same_type(kind: Any) -> Any:
    return kind


def _half_type(kind: Vector) -> Vector:
    return Vector(kind.element, kind.lanes // 2)


def _running_sum(builder: Any, vector: Any) -> Any:
    lanes = vector.type.count
    shift = 1
    while shift < lanes:
        vector = builder.add(vector, _shuffle(builder, vector, [lanes] * shift + [*range(lanes - shift)]))
        shift *= 2
    return vector


def _mask_bits(builder: Any, mask: Any) -> Any:
    return builder.zext(builder.bitcast(mask, ir.IntType(mask.type.count)), ir.IntType(64))


def _square_root(builder: Any, vector: Any) -> Any:
    return _call(builder, f"llvm.sqrt.v{vector.type.count}f64", vector.type, vector)


def _extreme(relation: str) -> Callable[[Any, Any], Any]:
    def emit_one(builder: Any, vector: Any) -> Any:
        while half := vector.type.count // 2:
            low = _shuffle(builder, vector, range(half))
            high = _shuffle(builder, vector, range(half, 2 * half))
            vector = builder.select(builder.fcmp_ordered(relation, low, high), low, high)
        return builder.extract_element(vector, ir.IntType(32)(0))

    return emit_one


smallest = _unary(lambda kind: kind.element, _extreme("<"))
"""Return the smallest of the float lanes."""
largest = _unary(lambda kind: kind.element, _extreme(">"))
"""Return the largest of the float lanes."""
evens = _unary(_half_type, lambda builder, vector: _shuffle(builder, vector, range(0, vector.type.count, 2)))
"""Return lanes 0, 2, 4 and so on."""
odds = _unary(_half_type, lambda builder, vector: _shuffle(builder, vector, range(1, vector.type.count, 2)))
"""Return lanes 1, 3, 5 and so on."""
last = _unary(
    _same_type, lambda builder, vector: _shuffle(builder, vector, [vector.type.count - 1] * vector.type.count)
)
"""Copy the last lane into every lane."""
byte_pairs = _unary(
    lambda kind: Vector(types.uint16, kind.lanes // 2),
    lambda builder, vector: builder.bitcast(vector, ir.VectorType(ir.IntType(16), vector.type.count // 2)),
)
"""Read each two bytes as one uint16, with the first byte as its low half."""
running_sum = _unary(_same_type, _running_sum)
"""Return the cumulative sum of integer lanes."""
square_root = _unary(_same_type, _square_root)
"""Return the square root of each float64 lane."""
bits = _unary(lambda _: types.int64, _mask_bits)
"""Return a mask as an integer, with lane 0 as its lowest bit."""
count_bits = _unary(lambda _: types.int64, lambda builder, number: builder.ctpop(number))
"""Count the set bits of a 64-bit integer."""
lowest_bit = _unary(lambda _: types.int64, lambda builder, number: builder.cttz(number, ir.IntType(1)(1)))
"""Return the index of the lowest set bit of a non-zero 64-bit integer."""


@_intrinsic
def multiply_add(_: Any, vector: Any, factor: Any, addend: Any) -> Any:
    """Return `vector * factor + addend` for float32 lanes, in one instruction where the processor has it."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        operands = [_as_vector(context, builder, *pair, vector) for pair in zip(arguments, signature.args, strict=True)]
        return _call(builder, f"llvm.fmuladd.v{vector.lanes}f32", operands[0].type, *operands)

    return vector(vector, factor, addend), emit


@overload(len)
def _lanes(vector):  # type: ignore[no-untyped-def]  # Numba compares the two signatures
    lanes = getattr(vector, "lanes", None)
    return (lambda vector: lanes) if isinstance(vector, Vector) else None


@_intrinsic
def lookup(_: Any, tables: Any, indices: Any) -> Any:
    """Look up 32 bytes. Each half of `indices` chooses among the 16 bytes in the same half of `tables`."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        entries, chosen = arguments
        triple, _, features = context.codegen().magic_tuple()
        if "+avx2" in features:
            return _call(builder, "llvm.x86.avx2.pshuf.b", chosen.type, entries, chosen)
        arm = triple.startswith(("aarch64", "arm64"))
        if arm or "+ssse3" in features:
            name = "llvm.aarch64.neon.tbl1.v16i8" if arm else "llvm.x86.ssse3.pshuf.b.128"
            halves = []
            for lanes in (range(16), range(16, 32)):
                table = _shuffle(builder, entries, lanes)
                halves.append(_call(builder, name, table.type, table, _shuffle(builder, chosen, lanes)))
            return _shuffle(builder, halves[0], range(32), halves[1])
        # Without a byte shuffle, each bit of the index halves the 16 options.
        options = [_shuffle(builder, entries, [entry] * 16 + [16 + entry] * 16) for entry in range(16)]
        for bit in (1, 2, 4, 8):
            masked = builder.and_(chosen, ir.Constant(chosen.type, [bit] * 32))
            is_set = builder.icmp_unsigned("!=", masked, ir.Constant(chosen.type, None))
            options = [builder.select(is_set, options[i + 1], options[i]) for i in range(0, len(options), 2)]
        return options[0]

    return tables(tables, indices), emit


@_intrinsic
def add_products(_: Any, weights: Any, index: Any, four_bytes: Any, totals: Any) -> Any:
    """Add to each of the int32 `totals` the dot product of `four_bytes` with the next four int8 `weights` from `index`.

    The bytes must be below 128. Then they may count as signed or unsigned, and a pair of products fits 16 bits.
    """

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        _, _, packed, sums = arguments
        address = _address(context, builder, signature, arguments, Vector(types.int8, 4 * totals.lanes))
        factors = builder.load(address, align=1)
        values = _shuffle(builder, packed, [0, 1, 2, 3] * totals.lanes)
        triple, _, features = context.codegen().magic_tuple()
        emit_part, lanes = _products_for(triple, features)
        parts = [
            emit_part(
                builder,
                _shuffle(builder, sums, range(first, first + lanes)),
                *(_shuffle(builder, each, range(4 * first, 4 * (first + lanes))) for each in (values, factors)),
            )
            for first in range(0, totals.lanes, lanes)
        ]
        while len(parts) > 1:
            pairs = zip(parts[::2], parts[1::2], strict=True)
            parts = [_shuffle(builder, low, range(2 * low.type.count), high) for low, high in pairs]
        return parts[0]

    return totals(weights, index, four_bytes, totals), emit


def product_lanes() -> int:
    """Return how many totals of `add_products` fill one of this processor's registers."""
    triple, _, features = cpu_target.target_context.codegen().magic_tuple()
    return _products_for(triple, features)[1]


def _products_for(triple: str, features: str) -> tuple[Callable[..., Any], int]:
    """Return the function that emits `add_products` for this processor, and how many totals it takes at a time."""

    def instruction(name: str) -> Callable[..., Any]:
        return lambda builder, sums, values, factors: _call(builder, name, sums.type, sums, values, factors)

    if "+avx512vnni" in features:
        return instruction("llvm.x86.avx512.vpdpbusd.512"), 16
    if "+avxvnni" in features.split(","):
        return instruction("llvm.x86.avx512.vpdpbusd.256"), 8
    if "+avx2" in features:
        return partial(_pairwise_products, "llvm.x86.avx2.pmadd.ub.sw", "llvm.x86.avx2.pmadd.wd"), 8
    if "+ssse3" in features:
        return partial(_pairwise_products, "llvm.x86.ssse3.pmadd.ub.sw.128", "llvm.x86.sse2.pmadd.wd"), 4
    is_arm = triple.startswith(("aarch64", "arm64"))
    if is_arm and "+dotprod" in features:
        return instruction("llvm.aarch64.neon.sdot.v4i32.v16i8"), 4
    return partial(_portable_products, is_arm), 4


def _pairwise_products(of_bytes: str, of_shorts: str, builder: Any, sums: Any, values: Any, factors: Any) -> Any:
    """The two named instructions multiply lanes and add each pair of products."""
    shorts = ir.VectorType(ir.IntType(16), 2 * sums.type.count)
    pairs = _call(builder, of_bytes, shorts, values, factors)
    return builder.add(sums, _call(builder, of_shorts, sums.type, pairs, ir.Constant(shorts, [1] * shorts.count)))


def _portable_products(is_arm: bool, builder: Any, sums: Any, values: Any, factors: Any) -> Any:
    def added_in_pairs(vector: Any) -> Any:
        return builder.add(*(_shuffle(builder, vector, range(first, vector.type.count, 2)) for first in (0, 1)))

    shorts = ir.VectorType(ir.IntType(16), 16)
    pairs = added_in_pairs(builder.mul(builder.sext(values, shorts), builder.sext(factors, shorts)))
    if is_arm:  # LLVM does not find this instruction, and would use four others.
        return builder.add(sums, _call(builder, "llvm.aarch64.neon.saddlp.v4i32.v8i16", sums.type, pairs))
    return builder.add(sums, added_in_pairs(builder.sext(pairs, ir.VectorType(ir.IntType(32), 8))))
