// Plays each exported Player with the lines "RATE X Y BOOST BRAKE BLOW" of N/input, through the
// stand-in for Unity, and prints each velocity in Leeway's pixels with y down.
using System;
using System.Globalization;
using System.IO;
using System.Reflection;
using UnityEngine;

static class Drive
{
    static void Send(MonoBehaviour player, string message)
    {
        var flags = BindingFlags.Instance | BindingFlags.NonPublic;
        player.GetType().GetMethod(message, flags).Invoke(player, null);
    }

    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        for (int index = 0; File.Exists(index + "/input"); index++)
        {
            // Odd cases have a name and a scale of their own.
            string name = "Leeway" + index + (index % 2 == 1 ? ".HeroPlayer" : ".Player");
            float pixelsPerUnit = index % 2 == 1 ? 16f : 50f;
            Type type = Assembly.LoadFrom("Export" + index % 2 + ".dll").GetType(name);
            var player = (MonoBehaviour)Activator.CreateInstance(type);

            // As if the Inspector had kept a value from an older export.
            object stale = type.GetField("movement").GetValue(player);
            stale.GetType().GetField("maxSpeed").SetValue(stale, 1f);
            Send(player, "TakeExportedValues");
            object movement = type.GetField("movement").GetValue(player);

            Send(player, "Awake");
            foreach (string line in File.ReadAllLines(index + "/input"))
            {
                float[] row = Array.ConvertAll(line.Split(' '), float.Parse);
                Time.fixedDeltaTime = 1f / row[0];
                Input.Stick = new Vector2(row[1], -row[2]);
                Input.ShiftHeld = row[4] > 0f;

                // Two frames to a tick: a press must outlast the frame that saw it.
                Input.SpacePressed = Input.SpaceHeld = row[3] > 0f;
                Send(player, "Update");
                Input.SpacePressed = false;
                Send(player, "Update");
                if (row[5] > 0f)
                    movement.GetType().GetMethod("Knock").Invoke(movement, new object[] { new Vector2(row[5] / pixelsPerUnit, 0f) });
                Send(player, "FixedUpdate");

                Vector2 velocity = player.GetComponent<Rigidbody2D>().velocity * pixelsPerUnit;
                var facing = (Vector2)movement.GetType().GetProperty("Facing").GetValue(movement);
                Console.WriteLine("v {0:R} {1:R} {2:R} {3:R}", velocity.x, -velocity.y, facing.x, -facing.y);
            }
        }
    }
}
