"""`to_ply` exports a 3D model's points as a PLY file."""

from streamd.objects.model import ObjectModel


def to_ply(model: ObjectModel) -> bytes:
    """Return the file, with coloured vertices in the axes and units that poses refer to."""
    points = model.point_array().copy()
    points["bgr"] = points["bgr"][:, ::-1]
    header = [
        "ply",
        "format binary_little_endian 1.0",
        f"element vertex {len(points)}",
        *(f"property float {axis}" for axis in "xyz"),
        *(f"property uchar {channel}" for channel in ("red", "green", "blue")),
        "end_header\n",
    ]
    return "\n".join(header).encode() + points.tobytes()
