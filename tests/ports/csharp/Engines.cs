// Models of where two engines put a corner of a quad's source, when they are called as docs/csharp.md says.
using System;
using Flipsheet;

static class Engines
{
    /// <summary>SpriteEffects swap the texture's sides, and leave the rectangle and its origin alone.</summary>
    public static Vec2 SpriteBatchCorner(Quad quad, int index)
    {
        float x = IsRight(index) != ((quad.Effects & 1) != 0) ? quad.Source.Width : 0;
        float y = IsLow(index) != ((quad.Effects & 2) != 0) ? quad.Source.Height : 0;
        return quad.Position +
            Turned((x - quad.Origin.X) * quad.Scale.X, (y - quad.Origin.Y) * quad.Scale.Y, quad.Radians);
    }

    /// <summary>
    /// Unity's y is up, in textures too. A renderer flips about the pivot, and angles run anticlockwise.
    /// </summary>
    public static Vec2 UnityCorner(Quad quad, int index)
    {
        const int TextureHeight = 5000;
        RectI source = quad.Source, rect = quad.Piece.UnityRect(TextureHeight);
        Vec2 pivot = quad.Piece.UnityPivot;
        float x = source.X + (IsRight(index) ? source.Width : 0) - rect.X - pivot.X * rect.Width;
        float y = TextureHeight - source.Y - (IsLow(index) ? source.Height : 0) - rect.Y - pivot.Y * rect.Height;
        Vec2 world = new Vec2(quad.Position.X, -quad.Position.Y) +
                     Turned((quad.FlipX ? -x : x) * quad.Scale.X, (quad.FlipY ? -y : y) * quad.Scale.Y,
                         -quad.Degrees * Math.PI / 180);
        return new Vec2(world.X, -world.Y);
    }

    static bool IsRight(int index) => index == 1 || index == 2;
    static bool IsLow(int index) => index >= 2;
    static Vec2 Turned(float x, float y, double angle) =>
        new Vec2((float)(x * Math.Cos(angle) - y * Math.Sin(angle)),
            (float)(x * Math.Sin(angle) + y * Math.Cos(angle)));
}
