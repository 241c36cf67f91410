// As UnityEngine.cs, for the editor.
using System;
using UnityEngine;

namespace UnityEditor
{
    public class Editor : ScriptableObject
    {
        public extern UnityEngine.Object target { get; set; }
        public virtual extern void OnInspectorGUI();
        public extern bool DrawDefaultInspector();
    }

    [AttributeUsage(AttributeTargets.Class)]
    public class CustomEditor : Attribute
    {
        public extern CustomEditor(Type inspectedType);
        public extern CustomEditor(Type inspectedType, bool editorForChildClasses);
    }

    public enum MessageType { Info, Error }
    public static class EditorGUILayout { public static extern void HelpBox(string message, MessageType type); }
    public static class SceneView { public static extern void RepaintAll(); }
    public static class PrefabUtility { public static extern void RecordPrefabInstancePropertyModifications(UnityEngine.Object targetObject); }
}

namespace UnityEditor.SceneManagement
{
    public static class EditorSceneManager { public static extern bool MarkSceneDirty(UnityEngine.SceneManagement.Scene scene); }
}
