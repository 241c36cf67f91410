using System;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace Tileloom.Unity
{
    [CustomEditor(typeof(MapGenerator))]
    internal sealed class MapGeneratorEditor : Editor
    {
        private string error;

        public override void OnInspectorGUI()
        {
            var generator = (MapGenerator)target;
            DrawDefaultInspector();
            if (GUILayout.Button("Preview")) Run(generator, generator.Preview);
            if (GUILayout.Button("Generate")) Run(generator, generator.Generate);
            if (GUILayout.Button("Clear")) Run(generator, generator.Clear);
            if (error != null) EditorGUILayout.HelpBox(error, MessageType.Error);
        }

        private void Run(MapGenerator generator, Action action)
        {
            error = null;
            try
            {
                action();
            }
            catch (Exception problem) when (problem is TileloomException || problem is InvalidOperationException)
            {
                error = problem.Message;
            }
            SceneView.RepaintAll();
            if (Application.isPlaying) return;
            foreach (Component component in generator.GetComponents<Component>())
            {
                PrefabUtility.RecordPrefabInstancePropertyModifications(component);
            }
            EditorSceneManager.MarkSceneDirty(generator.gameObject.scene);
        }
    }
}
