// Usage: check.exe CASES_FOLDER. It is compiled with Flipsheet.cs, whose JSON parser it borrows.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

static class Check
{
    static int failures;

    public static void That(bool holds, string what)
    {
        if (!holds && ++failures <= 20) Console.WriteLine("FAILED " + what);
    }

    public static void Near(IEnumerable<double> got, IEnumerable<double> wanted, string what, double tolerance = 0.01)
    {
        double[] a = got.ToArray(), b = wanted.ToArray();
        That(a.Length == b.Length && a.Zip(b, (x, y) => Math.Abs(x - y) <= tolerance).All(near => near),
             $"{what}: got {string.Join(" ", a)}, not {string.Join(" ", b)}");
    }

    public static void Same(IEnumerable<object> got, IEnumerable<object> wanted, string what)
    {
        string a = string.Join(" | ", got), b = string.Join(" | ", wanted);
        That(a == b, $"{what}: got {a}, not {b}");
    }

    static int Main(string[] args)
    {
        // A decimal comma must not change how an atlas is read.
        var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        culture.NumberFormat.NumberDecimalSeparator = ",";
        culture.NumberFormat.NumberGroupSeparator = ".";
        CultureInfo.CurrentCulture = culture;

        int calls = Directory.GetFiles(args[0], "*.json").Sum(file => Cases.Run(file));
        int refused = Cases.Refuse(Path.Combine(args[0], "refused/atlases.json"));
        That(calls > 0 && refused > 0, "there are cases");
        OwnChecks.Run(Directory.GetFiles(Path.Combine(args[0], "atlases")).Select(File.ReadAllText).ToArray());
        Console.WriteLine($"C#: {calls} calls, {refused} refused atlases, {failures} failures");
        return failures == 0 ? 0 : 1;
    }
}
