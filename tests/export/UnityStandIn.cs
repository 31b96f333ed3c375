// The few parts of UnityEngine that the export uses, written from their documented behaviour.
// It has no physics: a body keeps the velocity that it is given.
using System;
using System.Collections.Generic;

namespace UnityEditor
{
    public static class Undo { public static void RecordObjects(UnityEngine.Object[] objects, string name) { } }
    public static class PrefabUtility { public static void RecordPrefabInstancePropertyModifications(UnityEngine.Object target) { } }
}

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) { this.x = x; this.y = y; }

        public static Vector2 zero => new Vector2(0f, 0f);
        public static Vector2 right => new Vector2(1f, 0f);
        public Vector2 normalized => magnitude > 1e-5f ? this * (1f / magnitude) : zero;
        public static float Dot(Vector2 a, Vector2 b) => a.x * b.x + a.y * b.y;
        public float sqrMagnitude => x * x + y * y;
        public float magnitude => (float)Math.Sqrt(sqrMagnitude);

        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        public static Vector2 operator *(Vector2 a, float b) => new Vector2(a.x * b, a.y * b);

        public static Vector2 Lerp(Vector2 a, Vector2 b, float t) => a + (b - a) * Mathf.Clamp(t, 0f, 1f);

        public static Vector2 ClampMagnitude(Vector2 vector, float limit) =>
            vector.magnitude > limit ? vector * (limit / vector.magnitude) : vector;

        public static Vector2 MoveTowards(Vector2 from, Vector2 to, float most) =>
            from + ClampMagnitude(to - from, most);
    }

    public static class Mathf
    {
        public const float PI = (float)Math.PI;
        public const float Deg2Rad = PI / 180f;
        public static float Abs(float a) => Math.Abs(a);
        public static float Sin(float a) => (float)Math.Sin(a);
        public static float Cos(float a) => (float)Math.Cos(a);
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
        public static float Min(float a, float b) => Math.Min(a, b);
        public static float Max(float a, float b) => Math.Max(a, b);
        public static float Pow(float a, float b) => (float)Math.Pow(a, b);
        public static float Clamp(float value, float low, float high) => Math.Min(Math.Max(value, low), high);
    }

    public class Object { }
    public class ContextMenu : Attribute { public ContextMenu(string item) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public class RangeAttribute : Attribute { public RangeAttribute(float low, float high) { } }
    public class RequireComponent : Attribute { public RequireComponent(Type a, Type b) { } }

    public enum RigidbodyInterpolation2D { None, Interpolate }
    public enum CollisionDetectionMode2D { Discrete, Continuous }
    public enum KeyCode { Space, LeftShift }

    public class PhysicsMaterial2D { public float friction, bounciness; }
    public class CircleCollider2D : Object { public float radius; }

    public class Rigidbody2D
    {
        public Vector2 velocity;
        public Vector2 linearVelocity { get { return velocity; } set { velocity = value; } }
        public float gravityScale;
        public bool freezeRotation;
        public RigidbodyInterpolation2D interpolation;
        public CollisionDetectionMode2D collisionDetectionMode;
        public PhysicsMaterial2D sharedMaterial;
    }

    public class MonoBehaviour : Object
    {
        readonly Dictionary<Type, object> components = new Dictionary<Type, object>
        {
            { typeof(Rigidbody2D), new Rigidbody2D() },
            { typeof(CircleCollider2D), new CircleCollider2D() },
        };

        public T GetComponent<T>() => (T)components[typeof(T)];
    }

    public static class Time { public static float fixedDeltaTime; }

    public static class Input
    {
        public static Vector2 Stick;
        public static bool SpaceHeld, SpacePressed, ShiftHeld;

        public static float GetAxisRaw(string axis) => axis == "Horizontal" ? Stick.x : Stick.y;
        public static bool GetKeyDown(KeyCode key) => key == KeyCode.Space && SpacePressed;
        public static bool GetKey(KeyCode key) => key == KeyCode.Space ? SpaceHeld : ShiftHeld;
    }
}
