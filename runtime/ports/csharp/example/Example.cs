// The sample fox runs up to a crate and breaks it. There is no window: it prints what a game would play and draw.
//
//     mcs Flipsheet.cs example/Example.cs -out:example.exe && mono example.exe fox.json
using System;
using System.IO;
using Flipsheet;

static class Example
{
    const double Refresh = 1.0 / 60;
    const float RunSpeed = 90, Ground = 100;

    static int Main(string[] args)
    {
        if (args.Length != 1) return Fail("usage: example.exe ATLAS.json");
        try
        {
            Run(Atlas.Parse(File.ReadAllText(args[0])));
            return 0;
        }
        catch (Exception error) when (error is AtlasException || error is IOException)
        {
            return Fail($"{args[0]}: {error.Message}");
        }
    }

    static void Run(Atlas atlas)
    {
        var fox = new Player(atlas, "run");
        var crate = new RectF(100, Ground - 20, 20, 20);
        float x = 0;
        for (int refresh = 0; refresh < 120; refresh++)
        {
            if (x < crate.X - 20) x += RunSpeed * (float)Refresh;
            else fox.Play("attack");

            Passed passed = fox.Advance(Refresh);
            foreach (ClipEvent e in passed)
                if (e.Name == "footstep") Console.WriteLine($"footstep, {e.Value}");

            // Every step that the update entered, so that a slow game misses no hit.
            foreach (ClipStep step in passed.Steps)
            {
                if (!step.Place(x, Ground).Overlaps("hit", crate)) continue;
                Console.WriteLine($"hit the crate on step {step.Index} of {step.Clip.Name}");
                foreach (Quad quad in fox.Place(x, Ground).Quads())
                    Console.WriteLine($"draw {quad.Source.Width}x{quad.Source.Height} of page {quad.Page} at " +
                                      $"{quad.Position.X},{quad.Position.Y}, origin {quad.Origin.X},{quad.Origin.Y}");
                return;
            }
        }
    }

    static int Fail(string message)
    {
        Console.Error.WriteLine(message);
        return 1;
    }
}
